package flatshade.stackmates.ai.paths;

/**
 * The size of what moves, in cells.
 *
 * @param radius half its width
 * @param climb the highest step that it walks up
 */
public record Gait(double radius, double height, double climb) {}
