package flatshade.engine.check;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.List;
import java.util.function.Predicate;

/** Sets an area out as a check supposes it to be. */
public final class Staging {
  private Staging() {}

  /** An area's own objects, each shown or hidden as the test says. */
  public static List<LiveItem> arrange(WorldState state, Area area, Predicate<Item> shown) {
    List<LiveItem> items = state.items(area.id());
    for (LiveItem item : items) {
      item.restore(shown.test(item.item()), false);
    }
    return items;
  }

  /** The solids of one area that pass a test, and no others. */
  public static CollisionSpace space(Area area, Predicate<Item> shown) {
    // Under another id, since no game can start in the shared area.
    Area alone =
        new Area(Label.of(1), area.scale(), area.palette(), area.items(), List.of(), List.of());
    return new CollisionSpace(arrange(new WorldState(World.of(alone)), alone, shown));
  }
}
