package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.rules.combat.Blows;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Blow;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Structure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code strike PATTERN} row: blows that a giant deals, or that fall by themselves on a spot. */
final class Strike {
  /** Where the blows land. */
  enum Pattern {
    /** Anywhere within range. */
    RAIN,
    /** On enemies within range, one each. */
    AIMED,
    /** In a circle, at that range. */
    RING,
    /** One after another, towards the nearest enemy or else the way that the spot faces. */
    LANE,
    /** On the nearest enemy unit or stack, and the giant with it. It keeps within its spot. */
    POUNCE,
    /** Round the giant, which swallows the crates there. */
    GULP;

    static final List<Pattern> ALL = List.of(values());
  }

  static final List<String> OPTIONS =
      Schedule.plusTiming(
          List.of(
              "by", "at", "count", "size", "range", "damage", "warning", "crates", "with", "every",
              "times"));

  private static final int LANE_STEP_TICKS = 7;

  private final Row row;
  @Fixed private final Options options;
  private final Pattern pattern;
  private final Schedule schedule;
  private final @Nullable Place place;
  private final Blows.Force force;
  private final int count;
  private final double range;
  private final int warningTicks;

  /** The cast's own list for the name after "by". */
  @Cache private List<Actor> strikers = List.of();

  Strike(Row row, Arena arena, int stages) {
    this.row = row;
    pattern = Ids.read(row, 0, Pattern.ALL);
    options = new Options(row, 1, OPTIONS);
    schedule = new Schedule(row, options, stages);
    place = options.spot("at", arena);
    Blow.Kind kind =
        switch (pattern) {
          case POUNCE -> Blow.Kind.LANDING;
          case GULP -> Blow.Kind.GULP;
          default -> Blow.Kind.BLAST;
        };
    if (!options.has("by") && (place == null || kind != Blow.Kind.BLAST)) {
      throw row.fault(
          "needs \"by\" and a giant's name"
              + (kind == Blow.Kind.BLAST ? ", or \"at\" and a spot" : ""));
    }
    force =
        new Blows.Force(
            kind,
            options.number("size", 1, 12, 2),
            options.whole("damage", 0, 1000, 50),
            options.whole("crates", 0, Slots.COUNT, 0),
            options.oneOf("with", arena.content().ingredients));
    count = options.whole("count", 1, Side.MOST_UNITS, 1);
    range = options.number("range", 0, 40, place == null ? 12 : place.radius());
    warningTicks = Numbers.round(options.number("warning", 1, 10, 1.6) * Match.TICKS_PER_SECOND);
  }

  Strike link(Cast cast, Timetable timetable) {
    schedule.link(cast);
    if (options.has("by")) {
      strikers = timetable.giants(options.name("by", ""), cast, row);
    }
    return this;
  }

  boolean leavesCrates() {
    return force.crates() > 0;
  }

  void tick(Referee referee, Mission mission) {
    Match match = referee.match();
    if (!schedule.takeTurn(match, mission.sequence)) {
      return;
    }
    int warning = mission.difficulty().warning(warningTicks);
    if (place != null && !options.has("by")) {
      strike(referee, null, place, warning);
    }
    for (int i = 0; i < strikers.size(); i++) {
      if (strikers.get(i) instanceof Structure giant && isReady(giant, match)) {
        boolean atSpot = place != null && force.kind() == Blow.Kind.BLAST;
        Place from = atSpot ? place : new Place(giant.x, giant.y, giant.z, giant.yaw, 0);
        strike(referee, giant, requireNonNull(from), warning);
      }
    }
  }

  /** A giant does nothing while it is dazed, or on its way to somewhere else. */
  private static boolean isReady(Structure giant, Match match) {
    for (int i = 0; i < match.blows.size(); i++) {
      if (match.blows.get(i).by == giant && match.blows.get(i).kind == Blow.Kind.LANDING) {
        return false;
      }
    }
    return giant.alive() && !giant.isDazed(match.ticks);
  }

  private void strike(Referee referee, @Nullable Structure giant, Place from, int warning) {
    Match match = referee.match();
    List<Actor> prey = prey(match, giant, from);
    double turn = match.rng.between(0, 360);
    for (int i = 0; i < (force.kind() == Blow.Kind.BLAST ? count : 1); i++) {
      Spot at =
          switch (pattern) {
            case RAIN ->
                towards(from, match.rng.between(0, 360), range * Math.sqrt(match.rng.nextDouble()));
            case RING -> towards(from, turn + 360.0 * i / count, range);
            case LANE -> inLane(from, giant, prey, i);
            case AIMED -> i < prey.size() ? prey.get(i).spot() : null;
            case POUNCE -> prey.isEmpty() ? null : withinSpot(prey.get(0));
            case GULP -> towards(from, 0, 0);
          };
      if (at != null) {
        int delay = pattern == Pattern.LANE || pattern == Pattern.RAIN ? i * LANE_STEP_TICKS : 0;
        referee.warn(force, giant, at, warning + delay);
      }
    }
  }

  /**
   * The enemies that it would aim at, the nearest first. Without a giant, they are the player's
   * side.
   */
  private List<Actor> prey(Match match, @Nullable Structure giant, Place from) {
    List<Actor> candidates = new ArrayList<>(match.units);
    if (pattern == Pattern.POUNCE) {
      candidates.addAll(match.stacks);
    }
    List<Actor> prey = new ArrayList<>();
    for (Actor each : candidates) {
      boolean enemy = giant == null ? each.team.side() == 0 : each.isEnemyOf(giant.team);
      double distance = each.distanceTo(from);
      if (enemy && (pattern != Pattern.AIMED || distance <= range)) {
        int rank = 0;
        while (rank < prey.size() && prey.get(rank).distanceTo(from) <= distance) {
          rank++;
        }
        prey.add(rank, each);
      }
    }
    return prey;
  }

  private Spot inLane(Place from, @Nullable Structure giant, List<Actor> prey, int step) {
    double along = 1.5 * force.radius() * step;
    return giant == null || prey.isEmpty()
        ? towards(from, from.yaw(), along)
        : towards(from, giant.headingTo(prey.get(0)), giant.radius + force.radius() + along);
  }

  private Spot withinSpot(Actor target) {
    return place == null || target.distanceTo(place) <= range
        ? target.spot()
        : towards(place, Angle.heading(target.x - place.x(), target.z - place.z()), range);
  }

  private static Spot towards(Place from, double heading, double distance) {
    return new Spot(
        from.x() + Angle.sin(heading) * distance,
        from.y(),
        from.z() + Angle.cos(heading) * distance);
  }

  void sync(MatchLedger ledger) {
    schedule.sync(ledger);
  }
}
