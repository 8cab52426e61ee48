package flatshade.stackmates.missions;

import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a mission's arrivals and attacks, and what they have still to bring. */
final class Timetable {
  /** Not counting repeats, since all of these can come at once. */
  private static final int MOST_THINGS = 400;

  private final List<Arrival> arrivals = new ArrayList<>();
  private final List<Strike> strikes = new ArrayList<>();
  private final List<Weakness> weaknesses = new ArrayList<>();

  Timetable(List<Row> rows, Arena arena, int teams, int stages, Cast cast) {
    int things = 0;
    for (Row row : rows) {
      Arrival.Kind kind = Ids.find(row.keyword(), Arrival.Kind.ALL);
      if (kind != null) {
        Arrival arrival = new Arrival(row, kind, arena, teams, stages);
        things += arrival.count;
        if (things > MOST_THINGS) {
          throw row.fault("a mission's rows can bring only " + MOST_THINGS + " things in all");
        }
        arrivals.add(arrival);
        cast.declare(arrival.name());
      }
    }
    for (Arrival arrival : arrivals) {
      arrival.link(cast);
    }
    for (Row row : Row.all(rows, "strike")) {
      strikes.add(new Strike(row, arena, stages).link(cast, this));
    }
    for (Row row : Row.all(rows, "weakness")) {
      weaknesses.add(new Weakness(row, stages).link(cast, this));
    }
  }

  void tick(Referee referee, Mission mission) {
    for (int i = 0; i < arrivals.size(); i++) {
      arrivals.get(i).tick(referee, mission);
    }
    for (int i = 0; i < weaknesses.size(); i++) {
      weaknesses.get(i).tick(referee, mission.sequence.stage);
    }
    for (int i = 0; i < strikes.size(); i++) {
      strikes.get(i).tick(referee, mission);
    }
  }

  /** The cast's list for a name that must be a giant's. */
  List<Actor> giants(String name, Cast cast, Row usedBy) {
    List<Actor> group = cast.group(name, usedBy);
    if (!brings(Arrival.Kind.GIANT, name)) {
      throw usedBy.fault("needs a giant row named " + name);
    }
    return group;
  }

  void addWeaknesses(Match match, int stage, List<Goal> goals) {
    for (Weakness weakness : weaknesses) {
      weakness.addGoals(match, stage, goals);
    }
  }

  /** Whether a row of this kind gives this name. */
  boolean brings(Arrival.Kind kind, String name) {
    for (Arrival arrival : arrivals) {
      if (arrival.kind == kind && arrival.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** How many rows have yet to bring, or to let out, something with this name. */
  int stillToCome(String name, int stage) {
    int count = 0;
    for (int i = 0; i < arrivals.size() && !name.isEmpty(); i++) {
      Arrival arrival = arrivals.get(i);
      count +=
          arrival.name().equals(name) && (arrival.pending(stage) || arrival.cage() != null) ? 1 : 0;
    }
    return count;
  }

  /** The first place where the mission drops crates of its own, if it does. */
  @Nullable Place stash() {
    for (Arrival arrival : arrivals) {
      if (arrival.cratesPlace() != null) {
        return arrival.cratesPlace();
      }
    }
    return null;
  }

  void addCages(String name, List<Goal> list) {
    for (Arrival arrival : arrivals) {
      if (arrival.name().equals(name) && arrival.cage() != null) {
        list.add(Goal.of(Goal.Kind.DESTROY, arrival.cage(), null));
      }
    }
  }

  /** Whether any crate, or anything else but a message, is yet to arrive. */
  boolean bringsMore(Match match) {
    for (Arrival arrival : arrivals) {
      if (arrival.bringsMore()) {
        return true;
      }
    }
    return cratesToBeHad(match) > match.crates.size();
  }

  boolean rivalsRemain(Match match, int stage) {
    for (int i = 1; i < match.teams.size(); i++) {
      Team team = match.teams.get(i);
      if (team.side() != 0 && (team.size() > 0 || team.baseStands())) {
        return true;
      }
    }
    for (int i = 0; i < arrivals.size(); i++) {
      if (arrivals.get(i).bringsRivals(match) && arrivals.get(i).pending(stage)) {
        return true;
      }
    }
    return false;
  }

  /** Every crate in the arena or yet to come; as good as endless unless every zone is rationed. */
  int cratesToBeHad(Match match) {
    int crates = match.crates.size();
    for (int i = 0; i < match.structures.size(); i++) {
      Structure building = match.structures.get(i);
      crates += building.sheds == 0 ? 0 : building.maxHealth / building.sheds - building.shed;
    }
    for (int i = 0; i < strikes.size(); i++) {
      if (strikes.get(i).leavesCrates()) {
        return Integer.MAX_VALUE;
      }
    }
    for (int i = 0; i < match.sites.size(); i++) {
      Team owner = match.sites.get(i).owner;
      if (match.sites.get(i).kind == Site.Kind.DROP) {
        if (owner == null || !owner.rationed()) {
          return Integer.MAX_VALUE;
        }
        crates += owner.cratesLeft;
      }
    }
    for (int i = 0; i < arrivals.size(); i++) {
      crates += arrivals.get(i).cratesToCome();
    }
    return crates;
  }

  void sync(MatchLedger ledger) {
    for (Arrival arrival : arrivals) {
      arrival.sync(ledger);
    }
    for (Strike strike : strikes) {
      strike.sync(ledger);
    }
    for (Weakness weakness : weaknesses) {
      weakness.sync(ledger);
    }
  }
}
