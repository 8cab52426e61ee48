package flatshade.freescape.core;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import org.jspecify.annotations.Nullable;

/** Where a game whose rules play a last scene puts the view for it. */
@Fixed
public record Finale(int area, int entrance) {
  public static final String ROW = "finale";

  /** How long the view stays where the game ended. */
  public static final int BEGINS = 75;

  /** From a world's {@code finale AREA ENTRANCE}, if it has one. */
  public static @Nullable Finale of(World world) {
    Row row = Row.first(world.rows(), ROW);
    if (row == null) {
      return null;
    }
    Area area = References.area(world, row, 0);
    Item item = References.item(area, row, 1);
    for (Item each : area.items()) {
      if (each.id() == item.id() && each instanceof Entrance && area.id() != Area.SHARED) {
        return new Finale(area.id(), item.id());
      }
    }
    throw row.fault(row.text(1) + " is not an entrance of an area that can be entered");
  }

  public void enter(Simulation simulation) {
    simulation.travel().jumpTo(area, entrance);
  }
}
