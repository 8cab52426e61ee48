package flatshade.stackmates.check;

import flatshade.engine.check.Findings;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Row;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;

/** Looks for goals that cannot be met, and for rows that never take effect. */
final class MissionChecks {
  /** A mission that ends within this, with the player standing still, cannot be played. */
  private static final int OPENING_SECONDS = 3;

  /** Guards, waves and the like, in which one side fights another. */
  private static final List<String> FIGHTERS = List.of("wave", "guard", "boss");

  private final MissionRows mission;
  private final Findings findings;

  MissionChecks(MissionRows mission, Findings findings) {
    this.mission = mission;
    this.findings = findings;
  }

  void run(Stackmates fresh) {
    int before = findings.warnings().size();
    int quickest = findLateGoals();
    for (int stage = 0; stage < mission.stages.size(); stage++) {
      findContradictions(mission.stages.get(stage), stage + 1);
    }
    findLateArrivals();
    findMedalOutOfReach(quickest);
    findRivalsWithNowhereToStart();
    findCrowdedBuildings();
    if (findings.warnings().size() == before) {
      findInstantEnd(fresh);
    }
  }

  /** Gives the fewest seconds in which the goals could all be met. */
  private int findLateGoals() {
    int clock = 0;
    boolean told = false;
    for (int stage = 0; stage < mission.stages.size(); stage++) {
      Row goal = mission.stages.get(stage);
      int began = clock;
      clock += Math.max(1, duration(goal));
      for (Row arrival : mission.bringing(MissionRows.subject(goal))) {
        int of = MissionRows.number(arrival, "goal", 0);
        if (of == 0 || of == stage + 1) {
          clock =
              Math.max(clock, (of == 0 ? 0 : began) + MissionRows.number(arrival, "after", 0) + 1);
        }
      }
      if (clock > mission.seconds && !told) {
        told = true;
        cannot(
            goal,
            "it takes until "
                + clock
                + " seconds at the least, and the time limit is "
                + mission.seconds
                + "; raise that with 'seconds'");
      }
    }
    return clock;
  }

  private static int duration(Row goal) {
    return switch (MissionRows.kind(goal)) {
      case "survive" -> Numbers.floor(goal.number(1));
      case "hold" -> Numbers.floor(goal.number(2));
      default -> 0;
    };
  }

  private void findContradictions(Row goal, int stage) {
    String name = MissionRows.subject(goal);
    String kind = MissionRows.kind(goal);
    List<Row> arrivals = mission.bringing(name);
    boolean harms = kind.equals("destroy") || kind.equals("weaken");
    boolean inTime = arrivals.isEmpty();
    for (Row arrival : arrivals) {
      inTime |= MissionRows.number(arrival, "goal", 0) <= stage;
      if (kind.equals("escort") && !MissionRows.isFriendly(arrival)) {
        cannot(goal, "'" + name + "' is on a rival's team");
      } else if (harms && MissionRows.isFriendly(arrival)) {
        findings.warn(goal.origin(), "'" + name + "' is on the player's own side");
      }
    }
    if (!inTime) {
      cannot(goal, "'" + name + "' arrives only during a later goal");
    }
    if (harms && name.equals("home")) {
      findings.warn(goal.origin(), "'home' is the player's own base; the rivals' are 'rival-base'");
    }
    for (Row protection : mission.protections) {
      if (kind.equals("destroy") && MissionRows.subject(protection).equals(name)) {
        findings.warn(
            goal.origin(),
            "the goal on line "
                + protection.origin().line()
                + " protects '"
                + name
                + "', and this one destroys it");
      } else if (kind.equals("wipe-out") && isRival(MissionRows.subject(protection))) {
        findings.warn(
            goal.origin(),
            "the goal on line "
                + protection.origin().line()
                + " protects a rival, and this one wipes them all out");
      }
    }
    for (Row earlier : mission.stages.subList(0, stage - 1)) {
      if (MissionRows.kind(earlier).equals("destroy")
          && MissionRows.subject(earlier).equals(name)
          && List.of("escort", "rescue", "steal").contains(kind)) {
        cannot(
            goal, "the goal on line " + earlier.origin().line() + " has destroyed '" + name + "'");
      }
    }
    if (kind.equals("build")) {
      findTooFewCrates(goal);
    }
  }

  private boolean isRival(String name) {
    boolean rival = name.equals("rival-base");
    for (Row arrival : mission.bringing(name)) {
      rival |= FIGHTERS.contains(arrival.keyword()) && !MissionRows.isFriendly(arrival);
    }
    return rival;
  }

  /** As the mission itself counts them: crates are endless unless every zone is rationed. */
  private void findTooFewCrates(Row goal) {
    Row rich = mission.arena.row("rich-drops");
    boolean endless =
        (rich == null || rich.text(0).equals("on")) && !mission.arena.richDrops().isEmpty();
    int crates = 0;
    List<Row> sides = new ArrayList<>(Row.all(mission.arena.rows(), "rival"));
    sides.addAll(Row.all(mission.arena.rows(), "ally"));
    Row player = mission.arena.row("player");
    sides.add(player == null ? Row.of("player") : player);
    for (Row side : sides) {
      int ration =
          MissionRows.option(side, "base").equals("off")
              ? 0
              : MissionRows.number(side, "crates", -1);
      endless |= ration < 0;
      crates += ration;
    }
    for (Row arrival : mission.arrivals) {
      boolean repeats = !MissionRows.option(arrival, "every").isEmpty();
      endless |=
          !MissionRows.option(arrival, "sheds").isEmpty() || arrival.keyword().equals("stack");
      if (arrival.keyword().equals("crates")) {
        endless |= repeats && MissionRows.option(arrival, "times").isEmpty();
        crates += Numbers.floor(arrival.number(0)) * MissionRows.number(arrival, "times", 1);
      }
    }
    int needed = Ids.read(goal, 1, Recipe.ALL).crates() * Numbers.floor(goal.number(2));
    if (!endless && crates < needed) {
      cannot(goal, "it takes " + needed + " crates, and the mission has only " + crates);
    }
  }

  private void findLateArrivals() {
    for (Row arrival : mission.arrivals) {
      int after = MissionRows.number(arrival, "after", 0);
      int stage = MissionRows.number(arrival, "goal", 0);
      Row during = stage == 0 ? null : mission.stages.get(stage - 1);
      if (after >= mission.seconds) {
        findings.warn(
            arrival.origin(),
            "this never arrives: the time limit is " + mission.seconds + " seconds");
      } else if (during != null
          && MissionRows.kind(during).equals("survive")
          && after > duration(during)) {
        findings.warn(
            arrival.origin(),
            "this never arrives: goal " + stage + " lasts only " + duration(during) + " seconds");
      }
    }
  }

  private void findMedalOutOfReach(int quickest) {
    Row medal = mission.arena.row("medal");
    if (medal == null) {
      return;
    }
    String measure = Ids.of(medal.text(0));
    boolean under = medal.text(1).equals("under");
    double mark = medal.number(2);
    boolean timed = measure.equals("seconds");
    boolean health =
        !mission.bringing(measure).isEmpty()
            || measure.equals("home")
            || measure.equals("rival-base");
    int least = timed && quickest <= mission.seconds ? quickest : 0;
    int most = timed ? mission.seconds : health ? 100 : Integer.MAX_VALUE;
    if (under ? mark <= least : mark >= most) {
      findings.warn(
          medal.origin(),
          "this medal cannot be earned: "
              + measure
              + " is always at "
              + (under ? "least " + least : "most " + most));
    }
  }

  private void findRivalsWithNowhereToStart() {
    List<Row> rivals = Row.all(mission.arena.rows(), "rival");
    for (int i = 0; i < rivals.size(); i++) {
      Row rival = rivals.get(i);
      boolean marked = false;
      for (Item item : mission.arena.area().items()) {
        marked |=
            item instanceof Marker marker && marker.kind().equals(Row.ofNumbers("base", i + 2));
      }
      if (!marked
          && MissionRows.number(rival, "units", 0) > 0
          && MissionRows.option(rival, "at").isEmpty()) {
        findings.warn(
            rival.origin(), "these rivals have no base to start from; add 'at' and a spot");
      }
    }
  }

  private void findCrowdedBuildings() {
    Arena.Home home = mission.arena.homes().get(0);
    List<Place> taken = new ArrayList<>(home.pads());
    taken.add(home.base());
    for (Row arrival :
        Arena.isBaseless(mission.arena.rows(), 1) ? List.<Row>of() : mission.arrivals) {
      Place place =
          List.of("building", "captive").contains(arrival.keyword())
              ? mission.spot(arrival, "at")
              : null;
      for (Place other : taken) {
        if (place != null
            && Math.abs(place.y() - other.y()) < Place.HEADROOM
            && Math.max(Math.abs(place.x() - other.x()), Math.abs(place.z() - other.z()))
                < other.radius() + 1) {
          findings.warn(arrival.origin(), "this stands on the player's base or pad");
        }
      }
    }
  }

  private void findInstantEnd(Stackmates fresh) {
    while (fresh.ticks() < OPENING_SECONDS * fresh.ticksPerSecond() && !fresh.ended()) {
      fresh.tick(List.of());
    }
    if (fresh.ended()) {
      findings.warn(
          mission.stages.get(0).origin(),
          "the mission ends as soon as it begins: " + fresh.verdict());
    }
  }

  private void cannot(Row goal, String cause) {
    findings.warn(goal.origin(), "this goal cannot be met: " + cause);
  }
}
