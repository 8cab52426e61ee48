package flatshade.engine.world;

/**
 * A place that a game gives meaning to, such as a base or a drop zone.
 *
 * @param kind what it is (the row's keyword), and any values that its game reads
 * @param yaw in degrees; 0 faces north and 90 east
 */
public record Marker(Label label, Row kind, Point position, int yaw, boolean visible)
    implements Item {}
