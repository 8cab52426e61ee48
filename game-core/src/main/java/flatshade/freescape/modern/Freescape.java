package flatshade.freescape.modern;

import flatshade.engine.BadInput;
import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.freescape.classic.Classic;
import flatshade.freescape.rules.Adventure;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.Saves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts a Freescape game that can be played in either style. */
public final class Freescape {
  public static final List<String> STYLES = List.of("modern", "classic");

  private Freescape() {}

  /**
   * A new game. The setup may give a {@code style}, a {@code seed}, and an {@code area} and {@code
   * entrance} to start at, each by id or by name. With {@code at}, the eye starts at X,Y,Z in
   * cells, which a heading and a pitch may follow.
   *
   * @throws BadInput if the world cannot be played, or lacks what the setup names
   */
  public static Adventure start(Setup setup, World world) {
    Expedition expedition = Expedition.start(world, setup.number("seed", 0, 0, Integer.MAX_VALUE));
    if (setup.has("area") || setup.has("entrance")) {
      Area area = area(world, setup.text("area", Integer.toString(world.startArea())));
      String entrance = setup.text("entrance", "").trim();
      expedition.travel().jumpTo(area.id(), entrance.isEmpty() ? -1 : entranceId(area, entrance));
    }
    if (setup.has("at")) {
      place(expedition.player(), setup);
    }
    return resume(expedition, setup.choice("style", "modern", STYLES).equals("classic"));
  }

  /** Carries on from an expedition, such as one that was saved. */
  public static Adventure resume(Expedition expedition, boolean classic) {
    return new Adventure(
        expedition, List.of(new Modern(expedition), new Classic(expedition)), classic ? 1 : 0);
  }

  /**
   * The same game in an edited copy of its world. The player keeps their place, and objects keep
   * their state if they can still be told by name or position, since an edit shifts ids.
   */
  public static Expedition carryOver(Expedition old, World edited) {
    Expedition next = Expedition.start(edited, old.seed());
    try {
      next = old.takesInput() ? Saves.read(edited, Saves.write(old)) : next;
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

  /** Puts the player on whatever is under a point, or in the jet at the point. Runs no script. */
  public static void standBelow(Expedition expedition, double x, double y, double z, double yaw) {
    Player player = expedition.player();
    Body body = new Body(Terrain.RADIUS, 1).moveTo(x, y - 0.5, z);
    Terrain terrain = new Terrain(expedition.state().present());
    terrain.fly(body, 0, 0, 0);
    if (!player.flying()) {
      terrain.walk(body, 0, 0, 0);
    }
    expedition.travel().jumpTo(expedition.state().area().id());
    player.moveTo(body.x, body.y + player.bodyHeight() - 0.5, body.z);
    player.face(yaw, 0, 0);
  }

  private static void place(Player player, Setup setup) {
    List<String> parts = setup.list("at", "");
    double[] pose = {0, 0, 0, player.yaw(), 0};
    boolean good = parts.size() >= 3 && parts.size() <= pose.length;
    for (int i = 0; good && i < parts.size(); i++) {
      pose[i] = Numbers.parse(parts.get(i));
      good = !Double.isNaN(pose[i]);
    }
    if (!good) {
      throw new BadInput(
          "at must be X,Y,Z or X,Y,Z,HEADING,PITCH, not \"" + setup.text("at", "") + "\".");
    }
    player.moveTo(pose[0], pose[1], pose[2]);
    player.face(pose[3], pose[4], 0);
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

  /** An area by its id, name or title; any other is refused with a list of them. */
  public static Area area(World world, String name) {
    Area area = world.areaNamed(name.trim());
    if (area == null) {
      List<String> known = new ArrayList<>();
      for (Area each : world.areas()) {
        if (each.id() != Area.SHARED) {
          known.add(each.id() + " " + each.name());
        }
      }
      throw new BadInput(
          "There is no area \"" + name + "\". Try: " + String.join(", ", known) + ".");
    }
    return area;
  }

  private static int entranceId(Area area, String name) {
    for (Item item : area.named(name)) {
      if (item instanceof Entrance) {
        return item.id();
      }
    }
    double id = Numbers.parse(name);
    if (id < 0 || id != Numbers.floor(id)) {
      throw new BadInput("Area " + area.id() + " has no entrance \"" + name + "\".");
    }
    return Numbers.floor(id);
  }
}
