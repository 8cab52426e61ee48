package flatshade.freescape.styles.modern;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.AreaSize;
import flatshade.freescape.core.Links;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Sounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives the probe and flies the jet. Paces are shares of full speed, from -1 to 1. */
final class Motion {
  /** Cells a tick at scale 1, which crosses a sector in 15 seconds. */
  static final double SPEED = 0.17;

  /** A gentle start lets a tap of a key move a fraction of a cell. */
  private static final double ACCELERATION = 0.1;

  private static final double BRAKING = 0.34;

  /** Ticks of pushing straight at a hazard, after which the player evidently means it. */
  private static final int INSISTENCE = 75;

  /** A move that keeps less than this share of its length was stopped, rather than turned aside. */
  private static final double STOPPED = 0.3;

  /** A change of level smaller than this is a slope, and makes no sound. */
  private static final double STEP = 0.5;

  private static final double HAIR = 1e-6;
  private static final List<Hazard> HAZARDS = List.of(Hazard.values());

  private final Simulation simulation;
  private final Player player;
  private final Contacts contacts;
  @Cache private final Body body = new Body(Player.RADIUS, 0);

  /** Made at the first move in each area, which keeps it out of the wait for the first picture. */
  @Cache private Surroundings surroundings = new Surroundings(List.of());

  @Cache private int surroundingsArea = -1;

  private int revision = -1;
  private double sideways;
  private double forwards;
  private double upwards;
  private Hazard hazard = Hazard.NONE;
  private int insisted;

  Motion(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    contacts = new Contacts(simulation);
  }

  Hazard hazard() {
    return hazard;
  }

  void stop() {
    sideways = 0;
    forwards = 0;
    upwards = 0;
    hazard = Hazard.NONE;
    revision = -1;
  }

  void move(double right, double ahead, double up) {
    contacts.tick();
    double length = Math.max(1, Numbers.length(right, ahead));
    sideways = ease(sideways, right / length);
    forwards = ease(forwards, ahead / length);
    upwards = ease(upwards, player.flying() ? up : 0);
    boolean changed = catchUp();
    boolean floorMayHaveGone = changed && simulation.title().onFoot();
    hazard = Hazard.NONE;
    if ((floorMayHaveGone && settle()) || (sideways == 0 && forwards == 0 && upwards == 0)) {
      insisted = 0;
      return;
    }
    double speed = fullSpeed() * simulation.rules().pace();
    double level = player.flying() ? forwards * Angle.cos(player.pitch()) : forwards;
    double rise = player.flying() ? upwards - forwards * Angle.sin(player.pitch()) : 0;
    double sin = Angle.sin(player.yaw());
    double cos = Angle.cos(player.yaw());
    advance(
        speed * (level * sin + sideways * cos),
        speed * rise,
        speed * (level * cos - sideways * sin));
  }

  void drop() {
    catchUp();
    settle();
  }

  /** Makes the probe a level taller or shorter. */
  void changeLevel(int by) {
    catchUp();
    int level = player.level() + by;
    if (level < 1 || level > simulation.settings().highestLevel()) {
      return;
    }
    double rise = by * simulation.state().area().scale();
    player.fit(body);
    LiveItem ceiling = by > 0 ? surroundings.overhead(body, rise) : null;
    if (ceiling == null && (by < 0 || Surroundings.fitsUnderSky(body, rise))) {
      player.setLevel(level);
      player.moveTo(player.x(), player.y() + rise, player.z());
      simulation.panel().sound(by > 0 ? Sounds.CLIMB : Sounds.DROP);
    }
    contacts.moved(ceiling, null, 0, ceiling != null);
  }

  void sync(Ledger ledger) {
    sideways = ledger.exact("sideways", sideways);
    forwards = ledger.exact("forwards", forwards);
    upwards = ledger.exact("upwards", upwards);
    hazard = ledger.choice("hazard", hazard, HAZARDS);
    insisted = ledger.count("insisted", insisted);
    int latest = simulation.state().revision();
    revision = ledger.flag("caught-up", revision == latest) ? latest : -1;
    contacts.sync(ledger);
  }

  /** A giant who went faster in full proportion would cross a room in a second. */
  private double fullSpeed() {
    return SPEED * Math.sqrt(simulation.state().area().scale());
  }

  private static double ease(double pace, double wanted) {
    boolean gaining = wanted * pace >= 0 && Math.abs(wanted) > Math.abs(pace);
    return Numbers.approach(pace, wanted, gaining ? ACCELERATION : BRAKING);
  }

  /** Takes in what scripts have done since the last move, and says whether they did anything. */
  private boolean catchUp() {
    WorldState state = simulation.state();
    if (surroundingsArea != state.area().id()) {
      surroundingsArea = state.area().id();
      surroundings = new Surroundings(state.present());
    }
    if (revision == state.revision()) {
      return false;
    }
    revision = state.revision();
    contacts.noteArea(state.area().id());
    player.fit(body);
    surroundings.stepClear(body);
    player.moveTo(body.x, player.y(), body.z);
    return true;
  }

  /** Drops a player who has nothing underfoot, and says whether they fell. */
  private boolean settle() {
    attempt(0, 0, 0);
    boolean falls = surroundings.drop() > HAIR;
    if (falls) {
      commit(0);
    }
    return falls;
  }

  private void advance(double dx, double dy, double dz) {
    double wanted = Numbers.length(dx, dy, dz);
    hazard = attempt(dx, dy, dz);
    if (hazard == Hazard.NONE || insisted >= INSISTENCE) {
      insisted = 0;
      commit(wanted);
      return;
    }
    // A brink turns the player aside as a wall would.
    boolean mostlyEastOrWest = Math.abs(dx) > Math.abs(dz);
    boolean aside =
        attempt(mostlyEastOrWest ? dx : 0, 0, mostlyEastOrWest ? 0 : dz) == Hazard.NONE
            || attempt(mostlyEastOrWest ? 0 : dx, 0, mostlyEastOrWest ? dz : 0) == Hazard.NONE;
    insisted = aside && travelled() > wanted * STOPPED ? 0 : insisted + 1;
    if (aside) {
      commit(wanted);
    }
  }

  /** Moves the body, but not yet the player. */
  private Hazard attempt(double dx, double dy, double dz) {
    player.fit(body);
    if (player.flying()) {
      surroundings.fly(body, dx, dy, dz);
    } else {
      surroundings.walk(body, dx, dz, player.climbLimit());
    }
    if (surroundings.drop() > player.fallLimit() + HAIR) {
      return Hazard.LONG_DROP;
    }
    return strands(surroundings.bumped()) || strands(floor()) ? Hazard.NO_WAY_BACK : Hazard.NONE;
  }

  private boolean strands(@Nullable LiveItem item) {
    return item != null
        && item.script().answers(Trigger.TOUCH)
        && Links.strands(simulation.world(), item.item());
  }

  /** The bottom of an area holds a probe up by itself, without touching what lies there. */
  private @Nullable LiveItem floor() {
    return body.y > 0 || simulation.title().onFoot() ? surroundings.floor() : null;
  }

  private void commit(double wanted) {
    double travelled = travelled();
    LiveItem bumped = surroundings.bumped();
    if (!player.flying() && body.y - player.feet() > STEP) {
      simulation.panel().sound(Sounds.CLIMB);
    }
    // The rules carry a player in a corner across the east or west edge, whichever was met.
    boolean northOrSouth = bumped != null && isNorthOrSouthEdge(bumped);
    double x = northOrSouth ? Numbers.clamp(body.x, 1, AreaSize.WIDTH - 1 - HAIR) : body.x;
    player.moveTo(x, body.y + body.height - Player.RADIUS, body.z);
    if (surroundings.drop() > STEP) {
      simulation.fell(surroundings.drop() - HAIR);
    }
    // A hard landing stuns: what was landed on answers only at the next move.
    LiveItem floor = surroundings.drop() > player.fallLimit() + HAIR ? null : floor();
    contacts.moved(bumped, floor, travelled / fullSpeed(), travelled < wanted * STOPPED);
  }

  private static boolean isNorthOrSouthEdge(LiveItem item) {
    int z = item.position().z();
    return item.item().size().z() == 0
        && (z <= 0 || z >= AreaSize.WIDTH * Point.CELL)
        && !item.script().isEmpty();
  }

  private double travelled() {
    double rise = player.flying() ? body.y + Player.RADIUS - player.y() : 0;
    return Numbers.length(body.x - player.x(), rise, body.z - player.z());
  }
}
