package flatshade.web.editor.seam;

import flatshade.engine.world.Point;
import java.util.List;

/**
 * A line through points of an area, drawn over the world. One point alone is drawn as a pin.
 *
 * @param colour as 0xRRGGBB
 */
public record Trace(int area, int colour, List<Point> points) {}
