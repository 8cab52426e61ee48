package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A team's pad and the crates on it. Its position is the centre of its surface. It is never turned.
 */
public final class Pad extends Position {
  private final Team team;
  private final @Nullable Crate[] crates = new Crate[Slots.COUNT];
  private int slots;
  int changedTick = Entity.NEVER;
  @Nullable Unit lastHandler;

  Pad(Team team, Place place) {
    this.team = team;
    moveTo(place.x(), place.y(), place.z());
  }

  public Team team() {
    return team;
  }

  /** The filled slots, as {@link Slots}. */
  public int slots() {
    return slots;
  }

  public List<Build> builds() {
    return Build.on(slots);
  }

  public int changedTick() {
    return changedTick;
  }

  /** Who last stacked, lifted or opened something here. */
  public @Nullable Unit lastHandler() {
    return lastHandler;
  }

  /** A pad works while its base stands. */
  public boolean working() {
    return team.baseStands();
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

  static @Nullable Build buildAt(int slots, int slot) {
    List<Build> builds = Build.on(slots);
    for (int i = 0; i < builds.size(); i++) {
      if (Slots.has(builds.get(i).slots(), slot)) {
        return builds.get(i);
      }
    }
    return null;
  }

  public boolean isSuper(Build build) {
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      Crate crate = crates[slot];
      if (crate != null && crate.isSuper() && Slots.has(build.slots(), slot)) {
        return true;
      }
    }
    return false;
  }

  /** How many crates stand in a column. */
  public int columnHeight(int column) {
    return (slots >> column & 1) + (slots >> (column + Slots.COLUMNS) & 1);
  }

  void put(Crate crate, int slot) {
    crates[slot] = crate;
    slots |= 1 << slot;
    crate.setVelocity(0, 0, 0);
    crate.yaw = 0;
    crate.placeAt(slotX(slot), slotY(slot), slotZ(slot));
  }

  Crate take(int slot) {
    Crate crate = requireNonNull(crates[slot]);
    crates[slot] = null;
    slots &= ~(1 << slot);
    return crate;
  }

  /** Lets plain crates drop into the slots emptied under them. */
  void settle() {
    for (int column = 0; column < Slots.COLUMNS; column++) {
      if (!Slots.has(slots, column) && Slots.has(slots, column + Slots.COLUMNS)) {
        put(take(column + Slots.COLUMNS), column);
      }
    }
  }
}
