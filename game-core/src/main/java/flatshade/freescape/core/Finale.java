package flatshade.freescape.core;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;

/**
 * The last scene, in a game whose rules play one. Its ticks are those of {@link Rules#playOut}.
 *
 * @param length in ticks; 0 in a world that has no such scene
 */
@Fixed
public record Finale(int area, int entrance, int length) {
  public static final String ROW = "finale";

  /** From a world's {@code finale AREA ENTRANCE}. */
  public static Finale of(World world, int length) {
    Row row = Row.first(world.rows(), ROW);
    if (row == null) {
      return new Finale(0, 0, 0);
    }
    Area area = References.area(world, row, 0);
    Item item = References.item(area, row, 1);
    for (Item each : area.items()) {
      if (each.id() == item.id() && each instanceof Entrance && area.id() != Area.SHARED) {
        return new Finale(area.id(), item.id(), length);
      }
    }
    throw row.fault(row.text(1) + " is not an entrance of an area that can be entered");
  }

  /** It follows the usual last look at where the game ended. */
  public int lastLookTicks() {
    return Rules.LAST_LOOK + length;
  }

  /** Moves the view to it if it begins on this tick, and says whether it does. */
  public boolean enterIfDue(Simulation simulation, int tick) {
    boolean due = length > 0 && tick == Rules.LAST_LOOK;
    if (due) {
      simulation.travel().jumpTo(area, entrance);
    }
    return due;
  }

  /** How much of it has been played by a tick. */
  public int played(int tick) {
    return Numbers.clamp(tick - Rules.LAST_LOOK, 0, length);
  }
}
