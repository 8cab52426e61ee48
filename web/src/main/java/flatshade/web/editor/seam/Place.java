package flatshade.web.editor.seam;

import flatshade.engine.world.Point;

/**
 * Somewhere in a world.
 *
 * @param area its id
 * @param heading in degrees clockwise from north
 */
public record Place(int area, Point point, int heading) {}
