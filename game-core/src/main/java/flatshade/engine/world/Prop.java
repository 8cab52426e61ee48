package flatshade.engine.world;

/**
 * A model that is only seen.
 *
 * @param model its name (the row's keyword), and any values that the view reads, such as a colour
 * @param yaw in degrees; 0 faces north and 90 east
 * @param scale 1 is the model's own size
 */
public record Prop(Label label, Row model, Point position, int yaw, double scale, boolean visible)
    implements Item {}
