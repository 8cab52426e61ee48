package flatshade.stackmates.events;

/** A point of the arena, in cells: east, up and north. */
public record Spot(double x, double y, double z) {}
