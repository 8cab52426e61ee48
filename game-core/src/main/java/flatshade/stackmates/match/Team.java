package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.TeamColour;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One team: its units, home, choices and tallies. */
public final class Team {
  private final int index;
  private final Lineup.Entrant entrant;
  private final Place home;
  private final int[] stats = new int[Stat.ALL.size()];
  private final int[] built = new int[Recipe.ALL.size()];

  final List<Unit> units = new ArrayList<>();
  @Nullable Structure base;
  @Nullable Pad pad;
  int sizeLimit;
  int score;
  boolean out;
  int reinforcementTicks;
  int cratesLeft = Integer.MAX_VALUE;
  @Nullable Recipe plan;
  UnitClass specialist = UnitClass.SPECIALISTS.get(0);
  VehicleType vehicle = VehicleType.ALL.get(0);

  Team(int index, Lineup.Entrant entrant, Place home, int sizeLimit) {
    this.index = index;
    this.entrant = entrant;
    this.home = home;
    this.sizeLimit = sizeLimit;
  }

  /** Its place in {@link Match#teams}. */
  public int index() {
    return index;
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

  /** Where its units arrive: the door of its base. */
  public Place home() {
    return home;
  }

  /** Its living units, guests included, oldest first. Do not change the list. */
  public List<Unit> units() {
    return units;
  }

  /** A mission can leave a team with no base. */
  public @Nullable Structure base() {
    return base;
  }

  public @Nullable Pad pad() {
    return pad;
  }

  public int sizeLimit() {
    return sizeLimit;
  }

  public int score() {
    return score;
  }

  /** Whether it has lost for good. */
  public boolean out() {
    return out;
  }

  /** Ticks until a free trooper arrives; 0 if none is on the way. */
  public int reinforcementTicks() {
    return reinforcementTicks;
  }

  /** The recipe that it has been ordered to build. */
  public @Nullable Recipe plan() {
    return plan;
  }

  /** What it gets from a specialist build. */
  public UnitClass specialist() {
    return specialist;
  }

  /** What it gets from a vehicle build. */
  public VehicleType vehicle() {
    return vehicle;
  }

  public boolean rationed() {
    return cratesLeft != Integer.MAX_VALUE;
  }

  /** How many more crates its home zone will get, if it is {@link #rationed}. */
  public int cratesLeft() {
    return cratesLeft;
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

  /** The slots of the plan's ghost on the pad, filled or not; 0 if crates must come off first. */
  public int planSlots() {
    return plan == null || pad == null ? 0 : plan.placeOn(pad.slots());
  }

  public int stat(Stat stat) {
    return stats[stat.ordinal()];
  }

  /** How many builds of a recipe it has opened. */
  public int built(Recipe recipe) {
    return built[recipe.ordinal()];
  }

  void count(Stat stat, int amount) {
    stats[stat.ordinal()] += amount;
  }

  void countBuild(Recipe recipe) {
    built[recipe.ordinal()]++;
    count(Stat.BUILDS, 1);
  }

  void addTo(StateHash hash) {
    hash.add(score).add(out).add(reinforcementTicks).add(cratesLeft).add(sizeLimit);
    hash.add(plan == null ? -1 : plan.ordinal()).add(specialist.ordinal()).add(vehicle.ordinal());
    hash.add(pad == null ? -1 : pad.slots());
  }
}
