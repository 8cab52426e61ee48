package flatshade.freescape.core;

/**
 * The original's viewport in pixels, and the factors that squeeze its field of view to 90 degrees.
 * The tangent of half its width is {@code depth / across}, and of half its height {@code depth /
 * 64}.
 */
public record Lens(int width, int height, int across, int depth) {}
