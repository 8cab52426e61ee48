package flatshade.freescape.games.castle;

import flatshade.engine.messages.Message;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Notice;
import flatshade.freescape.core.panel.Sounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Find the keys and stone the spirits, on foot, before they or the castle wear you down. */
final class CastleMaster extends Rules {
  static final Ending COLLAPSED = new Ending("strength", "freescape.castle.out-of-strength");
  static final Ending OVERRUN = new Ending("overrun", "freescape.castle.overrun");
  static final Notice OUT_OF_REACH = new Notice("freescape.castle.out-of-reach");
  static final Notice NO_EFFECT = new Notice("freescape.castle.no-effect");

  private static final int SPIRITS_DESTROYED = 28;
  private static final int STRENGTH = 29;
  private static final int GAIT = 30;
  private static final int KEYS_HELD = 31;
  private static final int KEY_FOUND = 32;
  private static final int ROCK_TRAVEL_BIT = 30;
  private static final int WON_BIT = 31;

  private static final int KEYS = 10;
  private static final int MOST_STRENGTH = 24;
  private static final int FALL_DAMAGE = 5;
  private static final int FIRST_VISIT_SCORE = 25_000;
  private static final int REACH = 300;
  private static final int OVERWHELMING_MENACE = 64;

  private static final int HAUNTING_TICKS = 5 * Simulation.TICKS_PER_SECOND;
  private static final int TIMER_TICKS = 10 * Simulation.TICKS_PER_SECOND;
  private static final int MENACE_TICKS = 120 * Simulation.TICKS_PER_SECOND;

  /** For each of this game's sounds, the one of the bank that suits what scripts use it for. */
  private static final int[] SOUNDS = {0, 7, 14, 19, 9, 1, 3, 10, 13, 5, 21, 12, 4, 8};

  @Fixed private final int[] strides = {30, 60, 240};
  private final int spirits;
  private boolean travelledInPass;
  private boolean buriedBeforePass;

  CastleMaster(Simulation simulation) {
    super(simulation);
    World world = simulation.world();
    for (int gait = 0; gait < strides.length; gait++) {
      strides[gait] = WorldSettings.read(world, "strides", gait, 1, 255, strides[gait]);
    }
    spirits = WorldSettings.read(world, "spirits", 0, 1, 255, 21);
    setStrength(WorldSettings.read(world, "strength", 0, 1, MOST_STRENGTH, 16));
  }

  @Override
  public List<Gauge> gauges() {
    return List.of(
        Gauge.of(
            "strength", Message.of("freescape.castle.strength"), player.shield(), MOST_STRENGTH),
        Gauge.of("spirits", Message.of("freescape.castle.spirits"), menace(), OVERWHELMING_MENACE),
        Gauge.of("keys", Message.of("freescape.castle.keys"), state.variable(KEYS_HELD), KEYS));
  }

  @Override
  public Message warning() {
    return Message.NONE;
  }

  @Override
  public int stride() {
    return strides[gait()];
  }

  @Override
  public int progress() {
    return state.variable(SPIRITS_DESTROYED);
  }

  /** 0 crawling, 1 walking, 2 running. */
  private int gait() {
    return player.level() == 1 ? 0 : 1 + player.step();
  }

  /** Starts at half, grows with time, and shrinks with each spirit destroyed. */
  private int menace() {
    int growth = OVERWHELMING_MENACE / 2 + simulation.clock() / MENACE_TICKS;
    return growth * Math.max(0, spirits - progress()) / spirits;
  }

  @Override
  protected void entered(boolean firstVisit) {
    furnish();
    travelledInPass = true;
    addScore(firstVisit ? FIRST_VISIT_SCORE : 0);
    // Scripts give a room's spirit its body, and must do so before it starts to hurt.
    askForPass(Trigger.TOUCH);
  }

  @Override
  protected void tick(int clock) {
    if (clock % HAUNTING_TICKS == 0 && haunted()) {
      simulation.panel().sound(Sounds.HIT);
      addShield(-1);
    }
    if (clock % TIMER_TICKS == 0) {
      askForPass(Trigger.TIMER);
    }
    if (menace() >= OVERWHELMING_MENACE) {
      end(OVERRUN);
    }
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
    if (item != null && distanceTo(item) >= REACH * state.area().scale()) {
      simulation.panel().say(OUT_OF_REACH);
      return false;
    }
    if (item == null || !item.script().answers(Trigger.USE)) {
      simulation.panel().say(NO_EFFECT);
    }
    return true;
  }

  /** From the eye to the middle of its box, along the axes, in world units. */
  private double distanceTo(LiveItem item) {
    Point low = item.position();
    Point size = item.item().size();
    return Math.abs(low.x() + size.x() / 2.0 - player.x() * Point.CELL)
        + Math.abs(low.y() + size.y() / 2.0 - player.y() * Point.CELL)
        + Math.abs(low.z() + size.z() / 2.0 - player.z() * Point.CELL);
  }

  @Override
  protected int shotTriggers() {
    return Trigger.SHOT.bit() | (state.bit(ROCK_TRAVEL_BIT) ? Trigger.TOUCH.bit() : 0);
  }

  @Override
  protected void beforePass() {
    state.setVariable(GAIT, gait());
    travelledInPass = false;
    buriedBeforePass = buried();
  }

  @Override
  protected void afterScripts() {
    int key = state.variable(KEY_FOUND);
    if (key >= 1 && key <= KEYS && !state.bit(key)) {
      state.setBit(key, true);
      increment(KEYS_HELD);
    }
    state.setVariable(KEY_FOUND, 0);
    setStrength(state.variable(STRENGTH));
    if (state.bit(WON_BIT)) {
      end(Ending.WON);
    }
    if (!travelledInPass && !buriedBeforePass && buried()) {
      end(Ending.CRUSHED);
    }
  }

  /** Whether the eye is inside a block, as it is when one has appeared around the player. */
  private boolean buried() {
    for (LiveItem item : state.present()) {
      if (item.visible()
          && item.item() instanceof Solid solid
          && solid.shape() instanceof Shape.Cuboid
          && spans(solid, 0, player.x())
          && spans(solid, 1, player.y())
          && spans(solid, 2, player.z())) {
        return true;
      }
    }
    return false;
  }

  private static boolean spans(Solid solid, int axis, double cells) {
    double along = cells * Point.CELL - solid.position().on(axis);
    return along > 0 && along < solid.size().on(axis);
  }

  @Override
  protected void fellTooFar() {
    addStrength(-FALL_DAMAGE, Ending.FALL);
  }

  @Override
  protected void addShield(int change, Message cause) {
    if (change < 0) {
      simulation.panel().noteHarm(cause);
    }
    addStrength(change, COLLAPSED);
  }

  private void addStrength(int change, Ending ifFatal) {
    setStrength(changed(state.variable(STRENGTH) + change, MOST_STRENGTH, ifFatal));
  }

  /** Scripts test and may write strength as a variable. */
  private void setStrength(int strength) {
    setGauges(player.energy(), Math.min(strength, MOST_STRENGTH));
    state.setVariable(STRENGTH, player.shield());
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
    boolean inPass = simulation.busy();
    travelledInPass = ledger.flag("travelled", inPass && travelledInPass);
    buriedBeforePass = ledger.flag("buried", inPass && buriedBeforePass);
  }
}
