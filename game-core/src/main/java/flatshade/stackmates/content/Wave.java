package flatshade.stackmates.content;

import flatshade.stackmates.pad.Recipe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group that attacks in a match of hold-out.
 *
 * @param after ticks since the wave before; with 0 it is part of that wave
 * @param count how many come for each four units that may defend
 * @param carries which of the match's weapons each has, if any
 */
public record Wave(
    Label label,
    int after,
    int count,
    UnitClass unitClass,
    @Nullable Recipe carries,
    @Nullable VehicleType vehicle,
    boolean isSuper,
    From from)
    implements Named {
  /** Where a group arrives. Every arena has these places, so none needs a marker. */
  public enum From {
    /** The last team's home. */
    HOME,
    /** A home that no team has, or else the middle. */
    FLANK,
    /** Where the ball would start. */
    MIDDLE
  }

  static Wave read(Fields fields, Content content) {
    UnitClass unitClass = fields.optional("class", content.classes);
    From from = fields.optional("from", List.of(From.values()));
    return new Wave(
        fields.label(),
        fields.whole("after", 0, Fields.LONGEST, 0),
        fields.whole("count", 0, 20),
        unitClass == null ? content.trooper : unitClass,
        fields.optional("carries", Weapon.RECIPES),
        fields.optional("vehicle", content.vehicles),
        fields.flag("super"),
        from == null ? From.HOME : from);
  }
}
