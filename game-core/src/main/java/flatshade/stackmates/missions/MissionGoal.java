package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.missions.Blank.Fill;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code goal} row: {@code goal KIND VALUE... "What the player reads"}. */
final class MissionGoal {
  /** The kinds of goal, and the values that each takes. */
  enum Kind {
    WIPE_OUT(),
    SURVIVE(Fill.SECONDS),
    DESTROY(Fill.NAME),
    PROTECT(Fill.NAME),
    HOLD(Fill.SPOT, Fill.SECONDS),
    ESCORT(Fill.NAME, Fill.SPOT),
    RESCUE(Fill.NAME, Fill.SPOT),
    STEAL(Fill.NAME, Fill.SPOT),
    BUILD(Fill.RECIPE, Fill.COUNT),
    WEAKEN(Fill.NAME, Fill.PERCENT),
    HAUL(Fill.SPOT, Fill.COUNT),
    FORTIFY(Fill.SPOT),
    PRESS(Fill.SPOT);

    static final List<Kind> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    final List<Fill> takes;

    Kind(Fill... takes) {
      this.takes = List.of(takes);
    }

    /** Where in the row a value is; 0 if this kind has none. */
    int indexOf(Fill value) {
      return takes.indexOf(value) + 1;
    }

    String usage() {
      StringBuilder usage = new StringBuilder("goal " + Ids.of(this));
      for (Fill value : takes) {
        usage.append(' ').append(value.name());
      }
      return usage + " \"Text\"";
    }
  }

  private static final int LONGEST = 3600;
  private static final Message NO_CRATES = Message.of("stackmates.modes.mission.no-crates");

  final Kind kind;

  /** Whether the rivals are after the same thing, and win if they get there first. */
  final boolean isRace;

  private final Row row;
  private final Message text;
  private final @Nullable Place place;
  private final @Nullable Recipe recipe;
  private final int amount;
  private final int percent;
  private final Quota quota = new Quota();
  private final @Nullable Plates plates;
  private final Convoy convoy;
  private final String name;

  /** The cast's own list for the name. */
  @Cache private List<Actor> actors = List.of();

  private @Nullable Site site;

  /** How far it has got, out of {@link #total}: seconds, or things. */
  int done;

  int total = 1;

  /** How far the leading rival has got, in a race. */
  private int theirs;

  MissionGoal(Row written, Arena arena) {
    List<String> words = written.values();
    isRace = written.text(0).equals("race");
    row = isRace ? new Row("goal race", words.subList(1, words.size()), written.origin()) : written;
    kind = Ids.read(row, 0, isRace ? List.of(Kind.HOLD, Kind.BUILD, Kind.HAUL) : Kind.ALL);
    if (row.values().size() != kind.takes.size() + 2) {
      throw row.fault("expected: " + kind.usage());
    }
    text = Message.verbatim(row.text(kind.takes.size() + 1));
    boolean spread = kind == Kind.FORTIFY || kind == Kind.PRESS;
    plates = spread ? new Plates(arena.spots(row, 1), kind == Kind.FORTIFY) : null;
    convoy = new Convoy(kind == Kind.RESCUE);
    percent = kind == Kind.WEAKEN ? row.whole(2, 1, 99) : 0;
    place =
        kind.indexOf(Fill.SPOT) > 0 && !spread ? arena.spot(row, kind.indexOf(Fill.SPOT)) : null;
    recipe =
        kind.indexOf(Fill.RECIPE) > 0 ? Ids.read(row, kind.indexOf(Fill.RECIPE), Recipe.ALL) : null;
    int counted = Math.max(kind.indexOf(Fill.SECONDS), kind.indexOf(Fill.COUNT));
    amount = counted > 0 ? row.whole(counted, 1, LONGEST) : 0;
    name = kind.indexOf(Fill.NAME) > 0 ? Ids.of(row.text(kind.indexOf(Fill.NAME))) : "";
  }

  void link(Cast cast, Timetable timetable) {
    if (kind.indexOf(Fill.NAME) > 0) {
      actors = cast.group(name, row);
    }
    Arrival.Kind needed =
        switch (kind) {
          case ESCORT -> Arrival.Kind.GUEST;
          case RESCUE -> Arrival.Kind.CAPTIVE;
          case STEAL -> Arrival.Kind.VEHICLE;
          default -> null;
        };
    if (needed != null && !timetable.brings(needed, name)) {
      throw row.fault(Ids.of(kind) + " needs a " + Ids.of(needed) + " row named " + name);
    }
  }

  void begin(Referee referee, Timetable timetable) {
    Team player = referee.match().teams.get(0);
    Place stash = kind == Kind.BUILD && player.rationed() ? timetable.stash() : null;
    if (stash != null) {
      site = referee.addSite(Site.Kind.SPOT, stash, null);
    }
    if (place != null) {
      site = referee.addSite(kind == Kind.HOLD ? Site.Kind.POST : Site.Kind.SPOT, place, null);
    }
    if (plates != null) {
      plates.open(referee);
    }
    quota.begin(referee.match(), recipe);
  }

  void end(Referee referee) {
    if (site != null) {
      referee.removeSite(site);
    }
    if (plates != null) {
      plates.close(referee);
    }
    // A giant comes round for its next phase.
    for (int i = 0; kind == Kind.WEAKEN && i < actors.size(); i++) {
      if (actors.get(i) instanceof Structure giant) {
        referee.daze(giant, 0);
      }
    }
  }

  /**
   * Brings {@link #done} and {@link #total} up to date, and says why it can no longer be met, if
   * so.
   */
  @Nullable Message tick(Referee referee, Timetable timetable, int stage, int ticksSoFar) {
    Match match = referee.match();
    Message failure = null;
    total = Math.max(1, amount > 0 ? amount : actors.size() + timetable.stillToCome(name, stage));
    switch (kind) {
      case WIPE_OUT -> done = timetable.rivalsRemain(match, stage) ? 0 : 1;
      case SURVIVE -> done = ticksSoFar / Match.TICKS_PER_SECOND;
      case DESTROY -> done = Cast.fallen(actors);
      case PROTECT ->
          failure =
              Cast.fallen(actors) > 0 ? Message.of("stackmates.modes.mission.failed", text) : null;
      case WEAKEN -> done = weakened();
      case FORTIFY, PRESS -> failure = cover(referee, timetable, requireNonNull(plates));
      case HOLD, HAUL, BUILD -> failure = count(referee, timetable);
      case ESCORT, RESCUE, STEAL -> {
        failure = convoy.tick(referee, actors, requireNonNull(site));
        done = convoy.arrived.size();
      }
    }
    return failure;
  }

  private int weakened() {
    int count = 0;
    for (int i = 0; i < actors.size(); i++) {
      count += actors.get(i).health * 100 <= actors.get(i).maxHealth * percent ? 1 : 0;
    }
    return count;
  }

  private @Nullable Message cover(Referee referee, Timetable timetable, Plates spots) {
    Team player = referee.match().teams.get(0);
    total = spots.count();
    done = spots.tick(referee, player);
    Match match = referee.match();
    // Those whom the base is about to replace are not missing.
    int crew = Math.max(player.size(), match.mode().reinforcesTo(match, player));
    return spots.isHopeless(crew, timetable.cratesToBeHad(match)) ? NO_CRATES : null;
  }

  private @Nullable Message count(Referee referee, Timetable timetable) {
    Match match = referee.match();
    for (int i = 0; i < (isRace ? match.teams.size() : 1); i++) {
      Team team = match.teams.get(i);
      switch (kind) {
        case HOLD -> quota.countTick(match, team, requireNonNull(site));
        case HAUL -> quota.countCrates(referee, team, requireNonNull(site));
        default -> quota.countBuilds(team, requireNonNull(recipe));
      }
    }
    Team player = match.teams.get(0);
    int each = kind == Kind.HOLD ? Match.TICKS_PER_SECOND : 1;
    done = quota.of(player) / each;
    theirs = quota.of(quota.leadingRival(match)) / each;
    if (kind == Kind.HOLD) {
      referee.claim(requireNonNull(site), player, (double) quota.of(player) / (amount * each));
    } else if (timetable.cratesToBeHad(match)
        < (amount - done) * (recipe == null ? 1 : recipe.crates())) {
      return NO_CRATES;
    }
    return theirs >= amount ? Message.of("stackmates.modes.mission.beaten") : null;
  }

  void addGoals(Timetable timetable, Match match, List<Goal> goals) {
    Structure home = match.teams.get(0).base;
    switch (kind) {
      case WIPE_OUT -> goals.add(Goal.DEFEAT_ALL);
      case SURVIVE ->
          goals.add(home == null ? Goal.DEFEAT_ALL : Goal.of(Goal.Kind.DEFEND, home, null));
      case HOLD -> goals.add(Goal.of(Goal.Kind.HOLD, null, site));
      case BUILD -> goals.add(new Goal(Goal.Kind.BUILD, null, site, recipe));
      case HAUL -> goals.add(Goal.of(Goal.Kind.HAUL, null, site));
      case FORTIFY, PRESS -> requireNonNull(plates).addGoals(goals);
      case DESTROY, WEAKEN -> addForEach(Goal.Kind.DESTROY, goals);
      case PROTECT -> addForEach(Goal.Kind.DEFEND, goals);
      case STEAL -> addForEach(Goal.Kind.DRIVE, goals);
      case ESCORT, RESCUE -> {
        addForEach(Goal.Kind.ESCORT, goals);
        timetable.addCages(name, goals);
      }
    }
  }

  private void addForEach(Goal.Kind goal, List<Goal> goals) {
    for (Actor actor : actors) {
      if (actor.alive() && !convoy.arrived.contains(actor)) {
        goals.add(Goal.of(goal, actor, site));
      }
    }
  }

  void addNeeds(Needs needs) {
    switch (kind) {
      case HAUL -> needs.hauled += amount - done;
      case BUILD ->
          needs.built = Math.max(needs.built, (amount - done) * requireNonNull(recipe).crates());
      case PRESS -> needs.plates.add(requireNonNull(plates).places);
      case FORTIFY -> needs.stacks = Math.max(needs.stacks, requireNonNull(plates).count());
      case DESTROY, WEAKEN -> {
        for (Actor actor : actors) {
          if (actor.health * 100 > actor.maxHealth * percent) {
            needs.targets.add(actor);
          }
        }
      }
      default -> {}
    }
  }

  /** The row's text, with the time left or the count so far. */
  Message describe() {
    if (isRace) {
      return Message.of("stackmates.modes.mission.race", text, done, total, theirs);
    }
    if (kind.indexOf(Fill.SECONDS) > 0) {
      return withTimeLeft(text, Math.max(0, amount - done));
    }
    return total > 1 ? Message.of("stackmates.modes.mission.count", text, done, total) : text;
  }

  static Message withTimeLeft(Message text, int seconds) {
    return Message.of(
        "stackmates.modes.mission.time-left", text, seconds / 60, seconds % 60 / 10, seconds % 10);
  }

  void sync(MatchLedger ledger) {
    convoy.sync(ledger);
    site = ledger.site("site", site);
    quota.sync(ledger);
    if (plates != null) {
      plates.sync(ledger);
    }
    done = ledger.number("done", done);
    total = ledger.number("total", total);
    theirs = ledger.number("theirs", theirs);
  }
}
