package flatshade.freescape.core;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.panel.Panel;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.core.panel.Sounds;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One Freescape game in progress, in no particular style. A {@link Style} moves the player and
 * reports what they touch, shoot and use; each report is a <i>pass</i>, which runs the scripts.
 */
public final class Simulation implements Stateful {
  public static final int TICKS_PER_SECOND = 50;

  private final Title title;
  private final WorldSettings settings;
  private final int seed;
  private final WorldState state;
  private final Player player;
  @Cache private final Panel panel;
  private final Pens pens;
  private final Sensors sensors;
  private final Travel travel;
  private final Journal journal;
  private final Rules rules;
  private final Passes passes;
  private final Traffic traffic;

  @Fixed private final List<Ending> endings;
  private int clock;
  private @Nullable Ending ending;
  private int lastMessage;

  @SuppressWarnings("NullAway") // The parts only keep the reference until begin() is called.
  private Simulation(Title title, World world, int seed) {
    this.seed = seed;
    this.title = title;
    endings = Ending.of(title);
    settings = WorldSettings.of(world, title);
    state = new WorldState(title.equip(world));
    player = new Player(state, title, settings);
    panel = new Panel(world);
    pens = new Pens(state);
    sensors = new Sensors(state, player);
    journal = new Journal(state, player);
    rules = title.newRules(this);
    travel = new Travel(this);
    passes = new Passes(this);
    traffic = new Traffic(this, passes);
  }

  /**
   * A new game.
   *
   * @throws BadInput if the world cannot be played, or one of its rows is wrong
   */
  public static Simulation start(Title title, World world, int seed) {
    Simulation simulation = new Simulation(title, world, seed);
    simulation.travel.start();
    // Rows that are read in mid-game are read once now, so that a mistake shows at the start.
    Hints.check(simulation, "hint");
    if (title.worldRows().contains("goal")) {
      Hints.check(simulation, "goal");
    }
    Sky.check(world);
    return simulation;
  }

  /** The world being played, with whatever its title has added. */
  public World world() {
    return state.world();
  }

  public WorldState state() {
    return state;
  }

  public Title title() {
    return title;
  }

  public WorldSettings settings() {
    return settings;
  }

  public int seed() {
    return seed;
  }

  public Player player() {
    return player;
  }

  public Panel panel() {
    return panel;
  }

  public Pens pens() {
    return pens;
  }

  public Sensors sensors() {
    return sensors;
  }

  public Travel travel() {
    return travel;
  }

  public Journal journal() {
    return journal;
  }

  public Rules rules() {
    return rules;
  }

  /** Fiftieths of a second played. */
  public int clock() {
    return clock;
  }

  /** Meaningless where {@link WorldSettings#timeLimit} is 0. */
  public int secondsLeft() {
    return Math.max(0, settings.timeLimit() - clock / TICKS_PER_SECOND);
  }

  /** The same, rounded up, and at least 1. */
  public int minutesLeft() {
    return Math.max(1, (secondsLeft() + 59) / 60);
  }

  /** Set as soon as the game is decided, though the pass in which that happens is finished. */
  public @Nullable Ending ending() {
    return ending;
  }

  /** Whether a script is paused in REDRAW or DELAY. */
  public boolean busy() {
    return passes.running();
  }

  public boolean takesInput() {
    return ending == null && !busy();
  }

  public boolean over() {
    return ending != null && !busy();
  }

  /** What has just hurt the player, or else any lasting danger, or else {@link Message#NONE}. */
  public Message warning() {
    if (ending != null) {
      return Message.NONE;
    }
    Message harm = panel.harm();
    if (harm.equals(Message.NONE)) {
      return rules.warning();
    }
    return rules.nearlyFinished() ? Message.of("freescape.panel.nearly-finished", harm) : harm;
  }

  /** Tells a listener of each instruction just before it takes effect. */
  public void watchScripts(BiConsumer<Script, Instruction> listener) {
    passes.watch(listener);
  }

  /**
   * The player moved or turned.
   *
   * @param item the one thing that they touched, if any
   * @param blocked whether it stopped them
   */
  public void moved(@Nullable LiveItem item, boolean blocked) {
    if (blocked && item != null && item.script().isEmpty()) {
      panel.queueSound(Sounds.BUMP);
    }
    passes.begin(item, Trigger.TOUCH.bit());
  }

  /** The player fired, and hit this or nothing. */
  public void shoot(@Nullable LiveItem item) {
    panel.report(title.throwsRocks() ? PanelEvent.Kind.ROCK : PanelEvent.Kind.LASER, 0, item);
    panel.sound(title.throwsRocks() ? Sounds.DROP : Sounds.LASER);
    panel.overtake();
    passes.begin(item, rules.shotTriggers());
  }

  /** The player pressed the use key with this, or nothing, under the sights. */
  public void use(@Nullable LiveItem item) {
    panel.overtake();
    if (rules.use(item)) {
      passes.begin(item, Trigger.USE.bit());
    }
  }

  public void perform(Verb verb) {
    rules.perform(verb);
  }

  /** The player landed after dropping this many cells. Call it before {@link #moved}. */
  public void fell(double cells) {
    panel.queueSound(Sounds.DROP);
    if (cells > player.fallLimit()) {
      rules.fellTooFar();
    }
  }

  /** Lets a fiftieth of a second go by. */
  public void tick(Style style) {
    panel.tick();
    if (ending == null) {
      if (tickClock()) {
        sensors.tick(this, style);
        journal.tick(clock);
      }
    }
    // Before paused scripts go on, so that the player has a turn between one's end and the next.
    traffic.tick(style);
    passes.tick();
    runDuePass(style);
  }

  /** False if the time has run out. */
  boolean tickClock() {
    clock++;
    if (settings.timeLimit() > 0 && clock / TICKS_PER_SECOND > settings.timeLimit()) {
      end(Ending.TIME);
      return false;
    }
    rules.tick(clock);
    return true;
  }

  /** Runs paused scripts to their end. The clock runs for DELAY; for REDRAW only sensors do. */
  public void finishScripts(Style style) {
    runDuePass(style);
    // Scripts can ask for pass after pass, so this cannot wait for ever.
    for (int waited = 0; busy(); waited++) {
      if (waited > Passes.LONGEST) {
        passes.abandon();
      } else if (passes.redrawing()) {
        if (ending == null) {
          sensors.tick(this, style);
        }
        passes.tick();
      } else {
        tick(style);
      }
    }
  }

  /** A pass that the rules ask for by themselves concerns no object. */
  private void runDuePass(Style style) {
    if (takesInput() && rules.takeFall()) {
      style.drop();
    }
    int triggers = takesInput() ? rules.takeDueTriggers() : 0;
    if (triggers != 0) {
      passes.begin(null, triggers);
    }
  }

  @Override
  public void sync(Ledger ledger) {
    state.sync(ledger);
    passes.sync(ledger);
    traffic.sync(ledger);
    journal.syncPass(ledger);
    ending = ledger.optional("ending", ending, endings);
    lastMessage = ledger.count("last-message", lastMessage);
    syncSaved(ledger);
  }

  /** Call after the state has been restored, so that the panel and any view start afresh. */
  public void restored() {
    travel.noteJump();
    panel.clear();
    panel.clearEvents();
    rules.showStatus();
    if (over()) {
      showEnding();
    }
  }

  /** The values that a save holds by name, besides the world's own. */
  void syncSaved(Ledger ledger) {
    clock = ledger.count("clock", clock);
    player.sync(ledger);
    pens.sync(ledger);
    sensors.sync(ledger);
    travel.sync(ledger);
    journal.sync(ledger);
    rules.sync(ledger);
  }

  /** The first ending stands. */
  void end(Ending how) {
    if (ending == null) {
      ending = how;
    }
  }

  /** A script's LOSE, with the number of the message that says why, or 0. */
  void lose(int message) {
    lastMessage = ending == null ? message : lastMessage;
    end(Ending.LOST);
  }

  /** What the script that lost the game gave as the cause, if it gave one. */
  List<Message> causeOfLoss() {
    List<String> messages = world().messages();
    return lastMessage >= 1 && lastMessage <= messages.size()
        ? List.of(Message.verbatim(messages.get(lastMessage - 1)))
        : List.of();
  }

  public void announceEnding() {
    panel.clearMessages();
    showEnding();
    panel.sound(ending == Ending.WON ? 0 : Sounds.GAME_OVER);
  }

  public void showEndScene() {
    travel.enterEndArea();
    showEnding();
  }

  private void showEnding() {
    if (ending != null) {
      panel.setStatus(ending.notice());
    }
  }
}
