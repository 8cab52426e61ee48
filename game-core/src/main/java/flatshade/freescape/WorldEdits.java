package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets an author go on playing while they change the world. */
public final class WorldEdits {
  private WorldEdits() {}

  /**
   * The same game in an edited copy of its world. The player keeps their place, and objects keep
   * their state if they can still be told by name or position, since an edit shifts ids.
   */
  public static Simulation carryOver(Simulation old, World edited) {
    Simulation next = Titles.start(edited, old.seed());
    try {
      next = old.takesInput() ? Titles.load(edited, Saves.write(old)) : next;
    } catch (BadInput tooDifferent) {
      // The place alone is kept.
    }
    for (Area area : old.world().areas()) {
      Area same = sameArea(edited, area);
      if (same != null && area.id() != Area.SHARED && old.takesInput()) {
        carryItems(old.state().items(area.id()), next.state().items(same.id()));
      }
    }
    Area here = sameArea(edited, old.state().area());
    if (here != null && old.ending() == null) {
      Player player = old.player();
      next.travel().jumpTo(here.id());
      double eye = player.y() - player.bodyHeight() + next.player().bodyHeight();
      next.player().moveTo(player.x(), eye, player.z());
      next.player().face(player.yaw(), player.pitch(), player.roll());
    }
    return next;
  }

  private static @Nullable Area sameArea(World world, Area area) {
    Area sameId = world.area(area.id());
    Area named = world.areaNamed(area.name());
    return named == null || (sameId != null && sameId.name().equals(area.name())) ? sameId : named;
  }

  private static void carryItems(List<LiveItem> before, List<LiveItem> after) {
    for (LiveItem item : after) {
      item.restore(item.item().visible(), false);
    }
    for (LiveItem old : before) {
      if (old.destroyed() || old.visible() != old.item().visible()) {
        LiveItem same = sameItem(old.item(), after);
        if (same != null) {
          same.restore(old.visible(), old.destroyed());
        }
      }
    }
  }

  /** Objects that share a name are told apart by where they are. */
  private static @Nullable LiveItem sameItem(Item old, List<LiveItem> items) {
    String name = old.label().name();
    LiveItem named = null;
    for (LiveItem live : items) {
      Item item = live.item();
      if (item.label().name().equals(name)) {
        if (item.position().equals(old.position()) && item.size().equals(old.size())) {
          return live;
        }
        named = named == null && !name.isEmpty() ? live : named;
      }
    }
    return named;
  }
}
