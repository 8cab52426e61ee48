package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Role;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Puts the player of a new game where a setup asks, running no script. */
public final class StartingPlace {
  private StartingPlace() {}

  static void apply(Setup setup, Simulation simulation) {
    World world = simulation.world();
    cast(setup, simulation);
    if (setup.has("area") || setup.has("entrance")) {
      Area area = area(world, setup.text("area", Integer.toString(world.startArea())));
      String entrance = setup.text("entrance", "").trim();
      simulation.travel().jumpTo(area.id(), entrance.isEmpty() ? -1 : entranceId(area, entrance));
    }
    if (setup.has("at")) {
      place(simulation.player(), setup);
    }
  }

  /**
   * Makes the player the setup's {@code character}. A game with no choice passes it over.
   *
   * @throws BadInput if the game has characters, and that is not one
   */
  public static void cast(Setup setup, Simulation simulation) {
    List<Role> roles = simulation.rules().roles();
    List<String> ids = new ArrayList<>();
    for (Role role : roles) {
      ids.add(role.id());
    }
    if (!ids.isEmpty()) {
      simulation.rules().cast(roles.get(ids.indexOf(setup.choice("character", ids.get(0), ids))));
    }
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
      throw new BadInput(Message.of("freescape.start.bad-place", setup.text("at", "")));
    }
    player.moveTo(pose[0], pose[1], pose[2]);
    player.face(pose[3], pose[4], 0);
  }

  /** An area by its id, name or title; any other is refused with a list of them. */
  static Area area(World world, String name) {
    Area area = world.areaNamed(name.trim());
    if (area == null) {
      List<String> known = new ArrayList<>();
      List<String> titles = new ArrayList<>();
      for (Area each : world.areas()) {
        if (each.id() != Area.SHARED) {
          known.add(each.id() + " " + each.name());
          titles.add(Names.fold(each.name()));
        }
      }
      String nearest = Spelling.nearest(Names.fold(name.trim()), titles);
      throw new BadInput(
          nearest.isEmpty()
              ? Message.of("freescape.start.no-area", name, String.join(", ", known))
              : Message.of("freescape.start.near-area", name, nearest));
    }
    return area;
  }

  /** An entrance by its name or id. */
  public static int entranceId(Area area, String name) {
    for (Item item : area.named(name)) {
      if (item instanceof Entrance) {
        return item.id();
      }
    }
    double id = Numbers.parse(name);
    if (!(id >= 0) || id != Numbers.floor(id)) {
      String nearest = Spelling.nearest(Names.fold(name), entranceNames(area));
      throw new BadInput(
          Message.of(
              nearest.isEmpty() ? "freescape.start.no-entrance" : "freescape.start.near-entrance",
              area.id(),
              name,
              nearest));
    }
    return Numbers.floor(id);
  }

  private static List<String> entranceNames(Area area) {
    List<String> names = new ArrayList<>();
    for (Item item : area.items()) {
      if (item instanceof Entrance && !item.label().name().isEmpty()) {
        names.add(Names.fold(item.label().name()));
      }
    }
    return names;
  }
}
