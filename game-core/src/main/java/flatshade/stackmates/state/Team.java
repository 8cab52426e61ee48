package flatshade.stackmates.state;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One team: its units, home, choices and tallies. */
public final class Team {

  /** Its place in {@link MatchState#teams}. */
  public final int index;

  private final Lineup.Entrant entrant;

  /** Where its units arrive: the door of its base. */
  public final Place home;

  private final int[] stats = new int[Stat.ALL.size()];
  private final int[] built = new int[Recipe.ALL.size()];

  /** Its living units, guests included, oldest first. Do not change the list. */
  public final List<Unit> units = new ArrayList<>();

  /** A mission can leave a team with no base. */
  public @Nullable Structure base;

  /** Its first pad, or with none of its own the nearest shared one. */
  public @Nullable Pad pad;

  public int sizeLimit;
  public int score;

  /** Whether it has lost for good. */
  public boolean out;

  /** In a puzzle, a team's pad gives no weapons, and its team-mates wait to be told what to do. */
  public boolean puzzling;

  /** Ticks until a free trooper arrives; 0 if none is on the way. */
  public int reinforcementTicks;

  /** How many more crates its home zone will get, if it is {@link #rationed}. */
  public int cratesLeft = Integer.MAX_VALUE;

  /** The recipe that it has been ordered to build. */
  public @Nullable Recipe plan;

  /** What it gets from a specialist build. */
  public UnitClass specialist;

  /** What it gets from a vehicle build. */
  public VehicleType vehicle;

  public Team(int index, Lineup.Entrant entrant, Place home, int sizeLimit, Content content) {
    specialist = content.specialists.get(0);
    vehicle = content.buildableVehicles.get(0);
    this.index = index;
    this.entrant = entrant;
    this.home = home;
    this.sizeLimit = sizeLimit;
  }

  public TeamColour colour() {
    return TeamColour.ALL.get(index);
  }

  /** Who plays it, as the setup says: {@code you}, {@code idle} or the name of a bot. */
  public String player() {
    return entrant.player();
  }

  /** Allies share a side. */
  public int side() {
    return entrant.side();
  }

  public boolean rationed() {
    return cratesLeft != Integer.MAX_VALUE;
  }

  public boolean isAlliedWith(Team other) {
    return side() == other.side();
  }

  public boolean baseStands() {
    return base != null && !base.wrecked;
  }

  /** How many units it has, not counting guests. */
  public int size() {
    int size = 0;
    for (int i = 0; i < units.size(); i++) {
      size += units.get(i).guest ? 0 : 1;
    }
    return size;
  }

  public int stat(Stat stat) {
    return stats[stat.ordinal()];
  }

  /** How many builds of a recipe it has opened. */
  public int built(Recipe recipe) {
    return built[recipe.ordinal()];
  }

  public void count(Stat stat, int amount) {
    stats[stat.ordinal()] += amount;
  }

  public void countBuild(Recipe recipe) {
    built[recipe.ordinal()]++;
    count(Stat.BUILDS, 1);
  }

  void sync(MatchLedger ledger) {
    ledger.numbers("stats", stats);
    ledger.numbers("built", built);
    ledger.entities("units", units);
    base = ledger.entity("base", base);
    pad = ledger.optional("pad", pad, ledger.match.pads);
    sizeLimit = ledger.number("size-limit", sizeLimit);
    score = ledger.number("score", score);
    out = ledger.flag("out", out);
    puzzling = ledger.flag("puzzling", puzzling);
    reinforcementTicks = ledger.number("reinforcement-ticks", reinforcementTicks);
    cratesLeft = ledger.number("crates-left", cratesLeft);
    plan = ledger.optional("plan", plan, Recipe.ALL);
    specialist = ledger.choice("specialist", specialist, ledger.match.content.classes);
    vehicle = ledger.named("vehicle", vehicle, ledger.match.content.vehicles);
  }
}
