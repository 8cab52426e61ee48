package flatshade.freescape.core;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Notice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is one game's own. A subclass overrides whatever its game does differently, and the final
 * methods here are its way to change the player or end the game.
 */
public abstract class Rules {
  /** Energy or shield at or under this brings a warning. */
  private static final int LOW = 10;

  private static final Message HURT = Message.of("freescape.panel.hurt");

  /** The last cell of an area along X and Z. */
  private static final int EDGE = AreaSize.WIDTH - 1;

  static final int LAST_LOOK = 75;

  private static final List<Opcode> SHOWING =
      List.of(Opcode.VIS, Opcode.RVIS, Opcode.TOGVIS, Opcode.RTOGVIS);

  protected final Simulation simulation;
  protected final WorldState state;
  protected final Player player;
  private int dueTriggers;
  private boolean fallDue;

  protected Rules(Simulation simulation) {
    this.simulation = simulation;
    state = simulation.state();
    player = simulation.player();
  }

  /** What the panel shows. Made afresh on each call. */
  public List<Gauge> gauges() {
    return List.of(
        Gauge.of("energy", Message.of("freescape.panel.energy"), player.energy, Player.FULL)
            .alarming(player.energy <= LOW),
        Gauge.of("shield", Message.of("freescape.panel.shield"), player.shield, Player.FULL)
            .alarming(player.shield <= LOW));
  }

  /** The names of the things that the player has with them. */
  public List<Message> carried() {
    return List.of();
  }

  /** A number that changes with whatever the panel shows that is neither energy nor shield. */
  public int panelState() {
    return 0;
  }

  /** Why the rules have ended the game as {@link Ending#LOST}, in the world's own words. */
  protected List<Message> causeOfLoss() {
    return List.of();
  }

  /** A danger that lasts, or {@link Message#NONE}. */
  public Message warning() {
    if (Math.min(player.energy, player.shield) > LOW) {
      return Message.NONE;
    }
    return Message.of(
        player.energy <= player.shield
            ? "freescape.panel.low-energy"
            : "freescape.panel.low-shield");
  }

  /** Whether a little more harm would end the game. */
  public boolean nearlyFinished() {
    return player.shield <= LOW;
  }

  /** How far the player has got, in a few words, or {@link Message#NONE}. */
  public Message goal() {
    return Message.NONE;
  }

  /** How the player is getting about, or {@link Message#NONE} where their height says that. */
  public Message stance() {
    return Message.NONE;
  }

  /** What lies over the picture, by the name that a style sheet knows it by; usually empty. */
  public String veil() {
    return "";
  }

  /** The sky as it now is, in a game that changes it; null for the one that the world wrote. */
  public @Nullable Sky sky() {
    return null;
  }

  /** Told on each tick of play which buttons are down, for what lasts while one is held. */
  public void hold(int buttons) {}

  /** The paragraphs that tell a newcomer what an original game asks of them. */
  public List<Message> openingCard() {
    return List.of();
  }

  /** The paragraphs that close an original game, whether won or lost. */
  public List<Message> closingCard() {
    return List.of();
  }

  /** How far one step goes, in world units before the area's scale. */
  public int stride() {
    return simulation.title().steps().get(player.step());
  }

  /** The same, for a step backwards. */
  public int backStride() {
    return stride();
  }

  /** The share of its full speed at which a smooth style moves the player. */
  public double pace() {
    return 1;
  }

  /** Lets a game put verbs of its own in the place of common buttons. */
  public int translate(int buttons) {
    return buttons;
  }

  /** Whom the player may be, the usual one first. Empty where there is no choice. */
  public List<Role> roles() {
    return List.of();
  }

  /** Makes the player of a new game one of the {@link #roles}. */
  public void cast(Role role) {}

  /** The game's own figures for programs to read, by name. */
  public Map<String, Integer> figures() {
    return new LinkedHashMap<>();
  }

  /** How many ticks the last view of a game is held for, before any end scene. */
  public int lastLookTicks() {
    return LAST_LOOK;
  }

  /** Called for each of those ticks, from 0. They stop while a script is paused. */
  public void playOut(int tick) {}

  /** How many of the game's goals have been met. */
  public int progress() {
    return 0;
  }

  /** Whether an area is one of those goals, and has been met. */
  public boolean solved(int areaId) {
    return false;
  }

  /** Called on entering an area, before the player is placed in it. */
  protected abstract void entered(boolean firstVisit);

  /** Called each fiftieth of a second. */
  protected abstract void tick(int clock);

  protected void beforePass() {}

  /** Called just before each instruction takes effect. */
  protected void beforeInstruction(Instruction instruction) {}

  /** A script's PRINT. */
  protected void print(int number) {
    List<String> messages = simulation.world().messages();
    if (number >= 1 && number <= messages.size()) {
      simulation.panel().say(Message.verbatim(messages.get(number - 1)));
    } else {
      simulation.panel().say(Notice.UNREADABLE);
    }
  }

  /** Called whenever the scripts stop, at a pause or at the end of a pass. */
  protected void afterScripts() {}

  /** Carries out one of the title's {@link Title#verbs}. */
  protected void perform(Verb verb) {}

  /** Sets the panel's status line from the state, for a game that has one. */
  protected void showStatus() {}

  protected void swapVehicle() {}

  /** Whether the use key should run a pass on what is under the sights. */
  protected boolean use(@Nullable LiveItem item) {
    return false;
  }

  protected int shotTriggers() {
    return Trigger.SHOT.bit();
  }

  /** Which sound of the bank stands for one that this game's scripts ask for. */
  protected int sound(int number) {
    return number;
  }

  protected void fellTooFar() {
    simulation.end(Ending.FALL);
    player.face(player.yaw(), 0, 90);
  }

  protected void addScore(int change) {
    player.score = Numbers.clamp(player.score + change, 0, mostScore());
  }

  protected int mostScore() {
    return Player.MOST_SCORE / 2;
  }

  /** Exactly 0 can be survived. */
  protected void addEnergy(int change) {
    player.energy = changed(player.energy + change, Player.FULL, Ending.ENERGY);
  }

  /** A script's change to the shield. */
  protected void addShield(int change) {
    addShield(change, HURT);
  }

  /** The cause is what to tell the player if the change is a loss. */
  protected void addShield(int change, Message cause) {
    player.shield = changed(player.shield + change, Player.FULL, Ending.SHIELD);
    if (change < 0) {
      simulation.panel().noteHarm(cause);
    }
  }

  /** A GOTO with no entrance carries the player from one edge of an area to the opposite one. */
  protected void crossEdge() {
    double x = acrossEdge(player.x());
    player.moveTo(x, player.y(), x != player.x() ? player.z() : acrossEdge(player.z()));
  }

  private static double acrossEdge(double along) {
    return along >= EDGE ? 1.5 : along < 1 ? EDGE - 0.5 : along;
  }

  /** The triggers of a pass that is due without any input, or 0. */
  protected int takeDueTriggers() {
    int triggers = dueTriggers;
    dueTriggers = 0;
    return triggers;
  }

  /** Lists the game's own state. The names are those of saves, so each is used once and kept. */
  protected void syncOwn(Ledger ledger) {}

  final void sync(Ledger ledger) {
    dueTriggers = ledger.entry("due", dueTriggers, 0, 15);
    fallDue = ledger.flag("fall-due", fallDue);
    syncOwn(ledger);
  }

  protected final void end(Ending how) {
    simulation.end(how);
  }

  protected final void setGauges(int energy, int shield) {
    player.energy = energy;
    player.shield = shield;
  }

  protected final void setFlying(boolean flying) {
    player.flying = flying;
  }

  protected final void askForPass(Trigger trigger) {
    dueTriggers |= trigger.bit();
  }

  /** Has the style drop the player to the floor, as soon as no script is running. */
  protected final void letFall() {
    fallDue = true;
  }

  final boolean takeFall() {
    boolean due = fallDue;
    fallDue = false;
    return due;
  }

  /** Lets the clock and the rules run on at once, with nothing else moving. */
  protected final void skipTime(int ticks) {
    for (int i = 0; i < ticks && simulation.ending() == null; i++) {
      simulation.tickClock();
    }
  }

  /** As a script's SPFX. */
  protected final void changeColours(int effect) {
    simulation.pens().change(effect);
  }

  /** The hidden object in this area that an instruction is about to show, if there is one. */
  protected final @Nullable LiveItem aboutToShow(Instruction instruction) {
    int area = instruction.operand(Operand.AREA);
    if (!SHOWING.contains(instruction.opcode()) || (area != 0 && area != state.area().id())) {
      return null;
    }
    LiveItem item = state.find(area, instruction.operand(Operand.OBJECT));
    return item == null || item.visible() || item.destroyed() ? null : item;
  }

  /** Ends the game if an instruction is about to show a block around the player's eye. */
  protected final void crushIfEnclosed(Instruction instruction) {
    LiveItem item = aboutToShow(instruction);
    if (item != null
        && item.item() instanceof Solid solid
        && solid.shape() instanceof Shape.Cuboid
        && new Body(0, 0).moveTo(player.x(), player.y(), player.z()).isNear(item, -1e-6)) {
      end(Ending.CRUSHED);
    }
  }

  protected final int changed(int value, int most, Ending ifBelowZero) {
    if (value < 0) {
      simulation.end(ifBelowZero);
    }
    return Numbers.clamp(value, 0, most);
  }

  protected final void increment(int variable) {
    state.setVariable(variable, state.variable(variable) + 1);
  }

  /** Shows just the shared objects that the current area lists. */
  protected final void furnish() {
    for (LiveItem shared : state.items(Area.SHARED)) {
      shared.restore(false, false);
    }
    for (LiveItem item : state.items(state.area().id())) {
      if (item.item() instanceof Assembly assembly) {
        for (LiveItem shared : state.items(Area.SHARED)) {
          shared.setVisible(shared.visible() || assembly.members().contains(shared.id()));
        }
      }
    }
    // A group and its members come together, whichever was listed.
    for (LiveAnimation group : state.animations(Area.SHARED)) {
      LiveItem own = state.find(Area.SHARED, group.animation().id());
      boolean listed = own != null && own.visible();
      for (LiveItem member : group.members()) {
        member.setVisible(member.visible() || listed);
        if (own != null && member.visible()) {
          own.setVisible(true);
        }
      }
    }
  }
}
