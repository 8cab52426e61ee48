package flatshade.freescape.games.castle;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Row;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Role;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Verb;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Sounds;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Find the keys and stone the spirits, on foot, before they or the castle wear you down. */
final class CastleMaster extends Rules {
  static final Ending COLLAPSED = new Ending("strength", "freescape.castle.out-of-strength");
  static final Ending OVERRUN = new Ending("overrun", "freescape.castle.overrun");
  static final int KEYS = 10;

  private static final int SPIRITS_DESTROYED = 28;
  private static final int STRENGTH = 29;
  private static final int GAIT = 30;
  private static final int KEYS_HELD = 31;
  private static final int KEY_FOUND = 32;
  private static final int ROCK_TRAVEL_BIT = 30;
  private static final int WON_BIT = 31;
  private static final int PRINCESS_BIT = 32;

  private static final int FALL_DAMAGE = 5;

  /** What the games' scripts take for going into water. */
  private static final int DROWNING = -128;

  private static final int HAUNTING_TICKS = 5 * Simulation.TICKS_PER_SECOND;
  private static final int TIMER_TICKS = 10 * Simulation.TICKS_PER_SECOND;

  /** The getaway turns the player about for a second, then draws back for four. */
  private static final int TURNING_TICKS = Simulation.TICKS_PER_SECOND;

  private static final int GETAWAY_TICKS = 5 * Simulation.TICKS_PER_SECOND;
  private static final double GETAWAY_SPEED = 0.7;

  private static final Role PRINCESS =
      new Role("princess", Message.of("freescape.castle.as-princess"));
  private static final List<Role> TWINS =
      List.of(new Role("prince", Message.of("freescape.castle.as-prince")), PRINCESS);

  /** For each of this game's sounds, the one of the bank that suits what scripts use it for. */
  private static final int[] SOUNDS = {0, 7, 14, 19, 9, 1, 3, 10, 13, 5, 21, 12, 4, 8};

  private final CastleSettings settings;
  private final BodyReach reach;
  private final Storm storm = new Storm();

  /** By area: the player has been there, but not by a GOTO, which is what pays for a visit. */
  private final boolean[] unpaid;

  private boolean justArrived;
  private boolean pinned;
  private boolean drowned;

  CastleMaster(Simulation simulation) {
    super(simulation);
    settings = CastleSettings.of(simulation.world());
    reach = new BodyReach(state, player);
    int highest = 0;
    for (Area area : simulation.world().areas()) {
      highest = Math.max(highest, area.id());
    }
    unpaid = new boolean[highest + 1];
    unpaid[simulation.world().startArea()] = true;
    setStrength(settings.strength());
  }

  private Briefing briefing() {
    return new Briefing(
        settings, player.shield(), state.variable(KEYS_HELD), progress(), simulation.clock());
  }

  @Override
  public List<Gauge> gauges() {
    return briefing().gauges();
  }

  @Override
  public Message warning() {
    return briefing().warning(haunted());
  }

  @Override
  public boolean nearlyFinished() {
    return briefing().weak();
  }

  @Override
  public Message goal() {
    return briefing().goal();
  }

  @Override
  public Message stance() {
    return Message.of(Gait.of(player).chosen.id());
  }

  @Override
  public String veil() {
    if (simulation.over()) {
      return simulation.ending() == Ending.WON ? "" : "portcullis";
    }
    return haunted() ? "haunting" : "";
  }

  @Override
  public List<Message> openingCard() {
    return briefing().opening();
  }

  @Override
  public List<Message> closingCard() {
    Ending how = simulation.ending();
    return how == null ? List.of() : briefing().closing(how, drowned, state.bit(PRINCESS_BIT));
  }

  @Override
  public Map<String, Integer> figures() {
    Map<String, Integer> figures = super.figures();
    figures.put("gait", Gait.of(player).ordinal());
    figures.put("spiritClock", Doom.spiritClock(simulation.clock()));
    return figures;
  }

  @Override
  public int progress() {
    return state.variable(SPIRITS_DESTROYED);
  }

  @Override
  public List<Role> roles() {
    return settings.twins() ? TWINS : List.of();
  }

  @Override
  public void cast(Role role) {
    state.setBit(PRINCESS_BIT, role.equals(PRINCESS));
  }

  @Override
  public int stride() {
    return settings.strides().get(Gait.of(player).ordinal());
  }

  @Override
  public int backStride() {
    return Gait.of(player) == Gait.RUN ? settings.strides().get(Gait.WALK.ordinal()) : stride();
  }

  @Override
  public double pace() {
    return Gait.of(player).pace;
  }

  /** Other games' heights and step sizes are gaits here. */
  @Override
  public int translate(int buttons) {
    Gait standing = Gait.of(player) == Gait.CRAWL ? Gait.WALK : Gait.of(player);
    int pressed = replace(buttons, PlayerAction.LOWER, Gait.CRAWL);
    pressed = replace(pressed, PlayerAction.RISE, standing);
    pressed = replace(pressed, PlayerAction.SMALLER_STEP, Gait.WALK);
    return replace(pressed, PlayerAction.LARGER_STEP, Gait.RUN);
  }

  private static int replace(int buttons, PlayerAction action, Gait gait) {
    return (buttons & action.bit()) == 0 ? buttons : (buttons & ~action.bit()) | gait.verb.bit();
  }

  @Override
  protected void perform(Verb verb) {
    Gait wanted = Gait.ALL.get(simulation.title().verbs().indexOf(verb));
    simulation.panel().clearMessages();
    if (player.shield() < wanted.leastStrength) {
      simulation.panel().say(CastleNotices.TOO_WEAK);
    } else if (Gait.of(player) == Gait.CRAWL && wanted != Gait.CRAWL && !reach.roomToStand()) {
      simulation.panel().say(CastleNotices.NO_ROOM);
    } else {
      adopt(wanted);
      simulation.panel().say(wanted.chosen);
    }
    simulation.panel().sound(Sounds.BUMP);
  }

  private void adopt(Gait gait) {
    int height = player.bodyHeight();
    if ((gait == Gait.CRAWL) != (Gait.of(player) == Gait.CRAWL)) {
      player.setLevel(gait == Gait.CRAWL ? 1 : 2);
    }
    player.changeStep(gait == Gait.RUN ? 1 : -1);
    player.moveTo(player.x(), player.y() + (player.bodyHeight() - height), player.z());
    state.setVariable(GAIT, Gait.of(player).ordinal());
  }

  @Override
  protected void entered(boolean firstVisit) {
    furnish();
    pinned = false;
    justArrived = true;
    int area = state.area().id();
    unpaid[area] |= firstVisit;
    if (unpaid[area] && simulation.busy()) {
      unpaid[area] = false;
      addScore(settings.visitScore());
    }
  }

  @Override
  protected void tick(int clock) {
    if (justArrived) {
      // Scripts give a room's spirit its body, and must do so before it starts to hurt.
      askForPass(Trigger.TOUCH);
      justArrived = false;
    }
    if (clock % HAUNTING_TICKS == Simulation.TICKS_PER_SECOND && haunted()) {
      simulation.panel().sound(Sounds.HIT);
      addShield(-1, Briefing.DRAINING);
    }
    if (clock % TIMER_TICKS == 0) {
      askForPass(Trigger.TIMER);
    }
    if (settings.doom().power(clock, progress()) >= Doom.OVERWHELMING) {
      end(OVERRUN);
    }
    storm.tick(simulation);
  }

  private boolean haunted() {
    for (LiveItem item : state.present()) {
      if (item.visible()
          && item.item() instanceof Marker marker
          && marker.kind().keyword().equals("spirit")) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected boolean use(@Nullable LiveItem item) {
    if (item == null || !reach.smallEnough(item)) {
      return false;
    }
    boolean near = reach.nearEnough(item);
    if (near && item.script().answers(Trigger.USE)) {
      return true;
    }
    simulation.panel().say(near ? CastleNotices.NO_EFFECT : CastleNotices.OUT_OF_REACH);
    return false;
  }

  @Override
  protected int shotTriggers() {
    boolean travels =
        state.bit(ROCK_TRAVEL_BIT) && Row.first(state.area().rows(), "no-rock-travel") == null;
    return Trigger.SHOT.bit() | (travels ? Trigger.TOUCH.bit() : 0);
  }

  @Override
  protected void print(int number) {
    List<String> riddle = settings.riddles().get(number);
    if (riddle == null) {
      super.print(number);
    } else {
      simulation.panel().showPage(riddle);
    }
  }

  @Override
  protected void beforeInstruction(Instruction instruction) {
    LiveItem item = aboutToShow(instruction);
    pinned |= item != null && reach.encloses(item);
  }

  @Override
  protected void afterScripts() {
    int key = state.variable(KEY_FOUND);
    if (key >= 1 && key <= KEYS && !state.bit(key)) {
      state.setBit(key, true);
      increment(KEYS_HELD);
      addScore(settings.keyScore());
    }
    state.setVariable(KEY_FOUND, 0);
    if (state.bit(WON_BIT)) {
      end(Ending.WON);
    }
    if (pinned) {
      end(Ending.CRUSHED);
    }
    setStrength(state.variable(STRENGTH));
  }

  @Override
  protected void fellTooFar() {
    player.face(player.yaw(), 0, 0);
    if (player.shield() < FALL_DAMAGE) {
      end(Ending.FALL);
    }
    addShield(-FALL_DAMAGE, Message.of("freescape.castle.fell", FALL_DAMAGE));
  }

  @Override
  protected void addShield(int change) {
    drowned |= change == DROWNING;
    addShield(change, Message.of("freescape.castle.hurt", -change));
  }

  @Override
  protected void addShield(int change, Message cause) {
    if (change < 0) {
      simulation.panel().noteHarm(cause);
    }
    setStrength(state.variable(STRENGTH) + change);
  }

  /** Scripts test and may write strength as a variable. With too little, the player slows down. */
  private void setStrength(int strength) {
    setGauges(player.energy(), Numbers.clamp(strength, 0, CastleSettings.MOST_STRENGTH));
    state.setVariable(STRENGTH, player.shield());
    Gait gait = Gait.of(player);
    while (player.shield() < gait.leastStrength) {
      gait = gait.slower();
    }
    adopt(gait);
    if (strength <= 0) {
      end(COLLAPSED);
    }
  }

  @Override
  protected int mostScore() {
    return Player.MOST_SCORE;
  }

  @Override
  public int lastLookTicks() {
    return gettingAway() ? GETAWAY_TICKS : super.lastLookTicks();
  }

  @Override
  public void playOut(int tick) {
    if (gettingAway() && tick < TURNING_TICKS) {
      double share = 1.0 / (TURNING_TICKS - tick);
      double yaw = player.yaw() + Angle.signed(180 - player.yaw()) * share;
      player.face(yaw, Angle.signed(player.pitch()) * (1 - share), 0);
    } else if (gettingAway()) {
      player.moveTo(player.x(), player.y(), player.z() + GETAWAY_SPEED);
    }
  }

  private boolean gettingAway() {
    return settings.getaway() && simulation.ending() == Ending.WON;
  }

  @Override
  protected void addEnergy(int change) {}

  @Override
  protected void crossEdge() {}

  @Override
  protected int sound(int number) {
    return number < SOUNDS.length ? SOUNDS[number] : 0;
  }

  @Override
  protected void syncOwn(Ledger ledger) {
    for (Area area : simulation.world().areas()) {
      unpaid[area.id()] = ledger.flag("unpaid." + area.id(), unpaid[area.id()]);
    }
    justArrived = ledger.flag("just-arrived", justArrived);
    pinned = ledger.flag("pinned", pinned);
    drowned = ledger.flag("drowned", drowned);
    storm.sync(ledger);
  }
}
