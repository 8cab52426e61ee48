package flatshade.web.editor.view.hand;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;

/**
 * A point of the grid on some surface, or on the level where there is none.
 *
 * @param index the item whose surface it is; -1 for none
 */
public record Spot(Point at, Direction normal, int index) {}
