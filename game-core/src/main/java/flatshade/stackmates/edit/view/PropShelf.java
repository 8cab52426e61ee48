package flatshade.stackmates.edit.view;

import flatshade.engine.play.Setup;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.MeshStore;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Boxes;
import flatshade.stackmates.Library;
import flatshade.stackmates.present.models.Models;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The props that the palette offers, read from the model files, with their sizes and usual paints.
 */
final class PropShelf {
  /** Among the scenery are pieces of other models, and what dresses the ground. */
  private static final List<String> PARTS =
      List.of(
          "tile",
          "void",
          "flake",
          "foot",
          "sandbag",
          "barrier-block",
          "belt-arrow",
          "crown-of-leaves",
          "pennant",
          "pile",
          "cliff",
          "blot",
          "bough",
          "doorway",
          "shard",
          "reflector",
          "plate",
          "spring",
          "teleporter");

  private static final List<String> OF_GROUND =
      List.of("edge", "litter", "verge", "growth", "flotsam");

  /** In cells: what is lower than a shot flies, or thinner than a post, stops nobody. */
  private static final float LEAST_HEIGHT = 0.7f;

  private static final float LEAST_WIDTH = 0.7f;
  private static final int HIGHEST = 3 * Point.CELL;

  private final Models models;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> colours = new HashMap<>();

  PropShelf(Dresser dresser) {
    models = dresser.models;
    List<Library.Entry> arenas = Library.arenas();
    Set<String> themes = new LinkedHashSet<>();
    for (Library.Entry arena : arenas) {
      if (themes.add(arena.theme())
          && (themes.size() == 1 || arena.theme().equals(dresser.theme.id()))) {
        learnColours(Library.worldFor(Setup.EMPTY.with("arena", arena.id())));
      }
    }
    addPack(dresser.theme.model().text());
    // These can be solids, whose sizes are asked for at every move of the pointer.
    names.forEach(models::get);
    names.add("patch");
    String scenery = Models.text("scenery");
    for (String name : models.names()) {
      if (scenery.contains("\nmodel " + name + "\n") || scenery.contains("\nmodel " + name + " ")) {
        add(name);
      }
    }
    addPack("paving");
    themes.forEach(this::addPack);
  }

  private void addPack(String pack) {
    for (String name : models.names()) {
      if (models.packOf(name).equals(pack)) {
        add(name);
      }
    }
  }

  private void add(String name) {
    if (!PARTS.contains(name)
        && !OF_GROUND.contains(name.substring(name.lastIndexOf('-') + 1))
        && !name.contains("-feature-")
        && !names.contains(name)) {
      names.add(name);
    }
  }

  private void learnColours(World arena) {
    Palette palette = arena.areas().get(0).palette();
    for (int number = 1; number <= palette.materials().size(); number++) {
      colours.put(palette.material(number).name(), palette.colour(number));
    }
  }

  List<String> names() {
    return names;
  }

  int usualColour(String name) {
    return colours.getOrDefault(name, -1);
  }

  /**
   * As wide as the model is where a trooper would meet it, so a tree is its trunk and not its
   * crown.
   */
  @Nullable Point solidSize(String name) {
    if (!models.dressesSolids(name)) {
      return null;
    }
    Mesh mesh = models.get(name, "accent").mesh();
    float[] reach = new float[3];
    for (int vertex = mesh.first(); vertex < mesh.first() + mesh.solid(); vertex++) {
      int[] row = models.store.row(vertex / MeshStore.ROW);
      int at = vertex % MeshStore.ROW * MeshStore.STRIDE;
      boolean low = row[at + 1] >> 8 < MeshStore.STEPS;
      for (int axis = 0; axis < 3; axis++) {
        if (low || axis == 1) {
          reach[axis] =
              Math.max(reach[axis], Math.abs((float) (row[at + axis] >> 8) / MeshStore.STEPS));
        }
      }
    }
    if (reach[1] < LEAST_HEIGHT || 2 * Math.max(mesh.half().x, mesh.half().z) < LEAST_WIDTH) {
      return null;
    }
    return new Point(
        length(2 * reach[0]), Math.min(HIGHEST, length(reach[1])), length(2 * reach[2]));
  }

  private static int length(float cells) {
    return Math.max(Point.CELL, Boxes.snap(cells * Point.CELL, Point.CELL / 2));
  }
}
