package flatshade.engine.world;

import flatshade.engine.script.Script;

/**
 * A point that watches for the player, and can be shot.
 *
 * @param interval between its shots, in fiftieths of a second
 * @param range in world units
 * @param directions the {@link Direction#bit}s of the sides that it watches
 */
public record Sensor(
    Label label,
    Point position,
    int material,
    int interval,
    int range,
    int directions,
    boolean visible,
    Script script)
    implements Item {}
