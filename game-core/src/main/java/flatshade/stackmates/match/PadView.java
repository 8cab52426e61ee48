package flatshade.stackmates.match;

import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Pad;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pad. Everyone knows where it is, but a bot must see it to know what is on it. */
public final class PadView {
  private final Views views;
  private final Pad pad;

  PadView(Views views, Pad pad) {
    this.views = views;
    this.pad = pad;
  }

  /** Whose it is; none for a shared pad. */
  public @Nullable Team team() {
    return pad.team == null ? null : views.team(pad.team.index);
  }

  public double x() {
    return pad.x;
  }

  public double z() {
    return pad.z;
  }

  /** Where to aim, to choose a slot's column. */
  public double slotX(int slot) {
    return pad.slotX(slot);
  }

  public double slotZ(int slot) {
    return pad.slotZ(slot);
  }

  /** A team's pad works while its base stands, and a shared one always. */
  public boolean working() {
    return pad.working();
  }

  public boolean inSight() {
    return (pad.team != null && views.knowsPlansOf(pad.team))
        || views.match.isRipening(pad)
        || views.sees(pad.x, pad.z);
  }

  /**
   * A bit for each filled slot: the low four are the bottom layer, clockwise from the north-west.
   */
  public int slots() {
    if (!inSight()) {
      throw Views.outOfSight(this);
    }
    return pad.slots();
  }

  /** What its crates have merged into, the biggest first. */
  public List<Build> builds() {
    return Build.on(slots());
  }

  /** What it would take to build a recipe here. */
  public RecipePlan plan(Recipe recipe) {
    return RecipePlan.of(recipe, slots());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PadView view && view.pad == pad;
  }

  @Override
  public int hashCode() {
    return pad.teamIndex();
  }

  @Override
  public String toString() {
    return pad.team == null ? "a shared pad" : "the pad of " + team();
  }
}
