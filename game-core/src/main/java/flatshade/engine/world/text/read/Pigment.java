package flatshade.engine.world.text.read;

import java.util.List;

/**
 * A colour or stipple that is not yet part of a palette.
 *
 * @param tile one entry, or a whole stipple; each is 0xRRGGBB, or the complement of a pen's number
 */
record Pigment(String name, List<Integer> tile) {}
