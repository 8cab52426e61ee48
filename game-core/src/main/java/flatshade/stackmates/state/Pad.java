package flatshade.stackmates.state;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pad and the crates on it. Its position is the centre of its surface. It is never turned. */
public final class Pad extends Position {
  /** Whose it is; none for a shared pad. */
  public final @Nullable Team team;

  private final @Nullable Crate[] crates = new Crate[Slots.COUNT];
  private int slots;
  public int changedTick = Entity.NEVER;

  /** Who last stacked, lifted or opened something here. */
  public @Nullable Unit lastHandler;

  public Pad(@Nullable Team team, Place place) {
    this.team = team;
    moveTo(place.x(), place.y(), place.z());
  }

  /** The filled slots, as {@link Slots}. */
  public int slots() {
    return slots;
  }

  public List<Build> builds() {
    return Build.on(slots);
  }

  /** A team's pad works while its base stands, and a shared one always. */
  public boolean working() {
    return team == null || team.baseStands();
  }

  /** Whether it gives a team anything. A shared pad is no way round a wrecked base. */
  public boolean worksFor(Team user) {
    return team == null ? user.base == null || user.baseStands() : working();
  }

  /** Whether a team may stack here, and lift crates off without that being theft. */
  public boolean isOpenTo(Team user) {
    return team == null || team.isAlliedWith(user);
  }

  /** Whether it is a team's own, or shared: where its orders to build are carried out. */
  public boolean serves(Team user) {
    return team == null || team == user;
  }

  /** Its team's index, as events give it; -1 for a shared pad. */
  public int teamIndex() {
    return team == null ? -1 : team.index;
  }

  /** The slots of an ordered recipe's ghost, filled or not; 0 if crates must come off first. */
  public int planSlots(Team user) {
    Recipe plan = (team == null ? user : team).plan;
    return plan == null ? 0 : plan.placeOn(slots);
  }

  public @Nullable Crate crate(int slot) {
    return crates[slot];
  }

  public double slotX(int slot) {
    return x + Slots.offsetX(slot);
  }

  /** The height of the slot's floor. */
  public double slotY(int slot) {
    return y + Slots.layer(slot);
  }

  public double slotZ(int slot) {
    return z + Slots.offsetZ(slot);
  }

  /** The build that fills a slot; none if the slot is empty or its crate is plain. */
  public @Nullable Build buildAt(int slot) {
    return buildAt(slots, slot);
  }

  public static @Nullable Build buildAt(int slots, int slot) {
    List<Build> builds = Build.on(slots);
    for (int i = 0; i < builds.size(); i++) {
      if (Slots.has(builds.get(i).slots(), slot)) {
        return builds.get(i);
      }
    }
    return null;
  }

  boolean holdsSuperCrate(Build build) {
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      if (crate != null && crate.isSuper && Slots.has(build.slots(), slot)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A build's slots, and those of any ingredients that lie plain on top of it, which go into it
   * too.
   */
  public int slotsUsedBy(Build build) {
    int used = build.slots();
    for (int slot = Slots.COLUMNS; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      if (crate != null
          && crate.ingredient != null
          && Slots.has(used, Slots.column(slot))
          && buildAt(slot) == null) {
        used |= 1 << slot;
      }
    }
    return used;
  }

  public Mix mix(Build build) {
    Mix mix = Mix.PLAIN;
    int used = slotsUsedBy(build);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      mix = crate != null && Slots.has(used, slot) ? mix.with(crate.ingredient, slot) : mix;
    }
    return mix;
  }

  /** When the last of a build's crates went in. */
  public int shutSince(Build build) {
    int latest = Entity.NEVER;
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      latest =
          crate != null && Slots.has(build.slots(), slot)
              ? Math.max(latest, crate.stateTick)
              : latest;
    }
    return latest;
  }

  /** How many crates stand in a column. */
  public int columnHeight(int column) {
    return (slots >> column & 1) + (slots >> (column + Slots.COLUMNS) & 1);
  }

  public void put(Crate crate, int slot) {
    crates[slot] = crate;
    slots |= 1 << slot;
    crate.setVelocity(0, 0, 0);
    crate.yaw = 0;
    crate.placeAt(slotX(slot), slotY(slot), slotZ(slot));
  }

  public Crate take(int slot) {
    Crate crate = requireNonNull(crates[slot]);
    crates[slot] = null;
    slots &= ~(1 << slot);
    return crate;
  }

  /** Lets plain crates drop into the slots emptied under them. */
  public void settle() {
    for (int column = 0; column < Slots.COLUMNS; column++) {
      if (!Slots.has(slots, column) && Slots.has(slots, column + Slots.COLUMNS)) {
        put(take(column + Slots.COLUMNS), column);
      }
    }
  }

  void sync(MatchLedger ledger) {
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      crates[slot] = ledger.entity("crate", crates[slot]);
    }
    x = ledger.exact("x", x);
    y = ledger.exact("y", y);
    z = ledger.exact("z", z);
    slots = ledger.count("slots", slots);
    changedTick = ledger.number("changed-tick", changedTick);
    lastHandler = ledger.entity("last-handler", lastHandler);
  }

  /** Moves it with all that is on it. */
  public void carryTo(double newX, double newY, double newZ) {
    moveTo(newX, newY, newZ);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      if (crate != null) {
        crate.moveTo(slotX(slot), slotY(slot), slotZ(slot));
      }
    }
  }
}
