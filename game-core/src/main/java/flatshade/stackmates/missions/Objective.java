package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;

import flatshade.engine.play.StateHash;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Order;
import flatshade.stackmates.match.Referee;
import flatshade.stackmates.match.Site;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.Ids;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code goal} row: {@code goal KIND VALUE... "What the player reads"}. */
final class Objective {
  /** The kinds of goal, and the values that each takes. */
  enum Kind {
    WIPE_OUT(""),
    SURVIVE("SECONDS "),
    DESTROY("NAME "),
    PROTECT("NAME "),
    HOLD("SPOT SECONDS "),
    ESCORT("NAME SPOT "),
    RESCUE("NAME SPOT "),
    STEAL("NAME SPOT "),
    BUILD("RECIPE COUNT ");

    static final List<Kind> ALL = List.of(values());

    private final String values;

    Kind(String values) {
      this.values = values;
    }

    int valueCount() {
      return values.isEmpty() ? 0 : values.indexOf(' ') == values.length() - 1 ? 1 : 2;
    }
  }

  /** An escorted guest walks only while a friend is this near. */
  private static final double COMPANY = 6;

  private static final int LONGEST = 3600;

  final Kind kind;
  private final Row row;
  private final String text;
  private final @Nullable Place place;
  private final @Nullable Recipe recipe;
  private final int amount;
  private final List<Actor> arrived = new ArrayList<>();
  private List<Actor> actors = List.of();
  private String name = "";
  private @Nullable Site site;
  private int builtBefore;

  /** How far it has got, out of {@link #total}: seconds, or things. */
  int done;

  int total = 1;
  private int heldTicks;

  /** Why it can no longer be met; empty while it can. */
  String failure = "";

  Objective(Row row, Arena arena) {
    this.row = row;
    kind = Ids.read(row, 0, Kind.ALL);
    if (row.values().size() != kind.valueCount() + 2) {
      throw row.fault("expected: goal " + Ids.of(kind) + " " + kind.values + "\"Text\"");
    }
    text = row.text(kind.valueCount() + 1);
    place = kind.values.contains("SPOT") ? arena.spot(row, kind == Kind.HOLD ? 1 : 2) : null;
    recipe = kind == Kind.BUILD ? Ids.read(row, 1, Recipe.ALL) : null;
    boolean counted = kind.values.contains("SECONDS") || kind == Kind.BUILD;
    amount = counted ? row.whole(kind.valueCount(), 1, LONGEST) : 0;
  }

  void link(Cast cast, Timetable timetable) {
    if (kind.values.startsWith("NAME")) {
      name = Ids.of(row.text(1));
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
    Team player = referee.match().teams().get(0);
    Place stash = kind == Kind.BUILD && player.rationed() ? timetable.stash() : null;
    if (stash != null) {
      site = referee.addSite(Site.Kind.SPOT, stash, null);
    }
    if (place != null) {
      site = referee.addSite(kind == Kind.HOLD ? Site.Kind.POST : Site.Kind.SPOT, place, null);
    }
    builtBefore = recipe == null ? 0 : player.built(recipe);
  }

  void end(Referee referee) {
    if (site != null) {
      referee.removeSite(site);
    }
  }

  /** Brings {@link #done}, {@link #total} and {@link #failure} up to date. */
  void tick(Referee referee, Timetable timetable, int stage, int ticksSoFar) {
    Match match = referee.match();
    Team player = match.teams().get(0);
    total = Math.max(1, amount > 0 ? amount : actors.size() + timetable.stillToCome(name, stage));
    switch (kind) {
      case WIPE_OUT -> done = timetable.rivalsRemain(match, stage) ? 0 : 1;
      case SURVIVE -> done = ticksSoFar / Match.TICKS_PER_SECOND;
      case DESTROY -> done = Cast.fallen(actors);
      case PROTECT -> failure = Cast.fallen(actors) > 0 ? "Failed: " + text : "";
      case HOLD -> hold(referee, player, requireNonNull(site));
      case ESCORT, RESCUE, STEAL -> bringHome(referee, player, requireNonNull(site));
      case BUILD -> {
        done = player.built(requireNonNull(recipe)) - builtBefore;
        boolean tooFew = timetable.cratesToBeHad(match) < (amount - done) * recipe.crates();
        failure = tooFew ? "Not enough crates are left" : "";
      }
    }
  }

  private void hold(Referee referee, Team player, Site post) {
    boolean manned = false;
    boolean contested = false;
    List<Unit> units = referee.match().units();
    for (int i = 0; i < units.size(); i++) {
      if (post.contains(units.get(i))) {
        contested |= units.get(i).isEnemyOf(player);
        manned |= !units.get(i).isEnemyOf(player);
      }
    }
    heldTicks += manned && !contested ? 1 : 0;
    done = heldTicks / Match.TICKS_PER_SECOND;
    referee.claim(post, player, (double) heldTicks / (amount * Match.TICKS_PER_SECOND));
  }

  private void bringHome(Referee referee, Team player, Site goal) {
    for (int i = 0; i < actors.size(); i++) {
      Actor actor = actors.get(i);
      if (arrived.contains(actor)) {
        continue;
      }
      if (!actor.alive()) {
        failure =
            actor instanceof Unit
                ? "Someone in your care was knocked out"
                : "The prize was wrecked";
      } else if (goal.contains(actor) && !actor.isEnemyOf(player)) {
        arrived.add(actor);
        if (kind == Kind.RESCUE && actor instanceof Unit unit && unit.guest()) {
          referee.dismiss(unit);
        }
      } else if (actor instanceof Unit guest && guest.guest()) {
        lead(referee, guest, goal, kind == Kind.RESCUE || hasCompany(guest));
      }
    }
    done = arrived.size();
  }

  private static void lead(Referee referee, Unit guest, Site goal, boolean onward) {
    boolean walking = guest.order().x() == goal.x() && guest.order().z() == goal.z();
    if (onward != walking) {
      referee.order(
          guest, onward ? Order.hold(goal.x(), goal.z()) : Order.hold(guest.x(), guest.z()));
    }
  }

  private static boolean hasCompany(Unit guest) {
    List<Unit> mates = guest.team().units();
    for (int i = 0; i < mates.size(); i++) {
      if (!mates.get(i).guest() && mates.get(i).distanceTo(guest) <= COMPANY) {
        return true;
      }
    }
    return false;
  }

  void addGoals(Timetable timetable, Match match, List<Goal> goals) {
    Structure home = match.teams().get(0).base();
    switch (kind) {
      case WIPE_OUT -> goals.add(Goal.DEFEAT_ALL);
      case SURVIVE ->
          goals.add(home == null ? Goal.DEFEAT_ALL : Goal.of(Goal.Kind.DEFEND, home, null));
      case HOLD -> goals.add(Goal.of(Goal.Kind.HOLD, null, site));
      case BUILD -> goals.add(new Goal(Goal.Kind.BUILD, null, site, recipe));
      case DESTROY -> addForEach(Goal.Kind.DESTROY, goals);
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
      if (actor.alive() && !arrived.contains(actor)) {
        goals.add(Goal.of(goal, actor, site));
      }
    }
  }

  /** The row's text, with the time left or the count so far. */
  String describe() {
    if (kind == Kind.SURVIVE || kind == Kind.HOLD) {
      int left = Math.max(0, total - done);
      return text + " (" + left / 60 + (left % 60 < 10 ? ":0" : ":") + left % 60 + ")";
    }
    return total > 1 ? text + " (" + done + "/" + total + ")" : text;
  }

  void addTo(StateHash hash) {
    hash.add(done).add(heldTicks);
  }
}
