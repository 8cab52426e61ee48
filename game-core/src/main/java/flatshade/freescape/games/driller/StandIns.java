package flatshade.freescape.games.driller;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.core.Story;
import java.util.ArrayList;
import java.util.List;

/**
 * Our own rig and flying gun, for worlds that bring none. Driller keeps these in its program, so a
 * bare database lacks them, as does most world text.
 */
final class StandIns {
  /** Light and dark paint, light and dark steel, and flame. */
  private static final int[] COLOURS = {0xFFC933, 0xD18F14, 0xE4E8F0, 0x7C869C, 0xFF5A1F};

  /** In a game file's palette, the materials nearest in tone to those. */
  private static final int[] STIPPLES = {4, 5, 2, 3, 12};

  private static final int PAINT = 0;
  private static final int STEEL = 2;
  private static final int FLAME = 4;

  private final int[] materials = STIPPLES.clone();
  private final List<Item> parts = new ArrayList<>();

  private StandIns() {}

  static World addTo(World world) {
    Area shared = world.area(Area.SHARED);
    boolean needsRig = lacks(shared == null ? List.of() : shared.items(), Driller.LAST_RIG_PART);
    boolean needsGun =
        lacks(shared == null ? List.of() : shared.items(), Driller.FIRST_SKANNER_PART)
            && callsForGun(world.scripts());
    if (world.areas().isEmpty() || !(needsRig || needsGun)) {
      return world;
    }
    StandIns standIns = new StandIns();
    List<Area> areas = standIns.withColours(world);
    if (needsRig) {
      standIns.buildRig();
    }
    if (needsGun) {
      standIns.buildGun();
    }
    standIns.share(areas);
    return world.with(areas, world.rows());
  }

  private static boolean lacks(List<Item> items, int id) {
    for (Item item : items) {
      if (item.id() == id) {
        return false;
      }
    }
    return true;
  }

  private static boolean callsForGun(List<Script> scripts) {
    for (Script script : scripts) {
      for (Instruction instruction : script.instructions()) {
        if (instruction.operand(Operand.OBJECT) == Driller.FIRST_SKANNER_PART) {
          return true;
        }
      }
    }
    return false;
  }

  /** Shared objects are painted from each area's palette, so ours go at the same place in all. */
  private List<Area> withColours(World world) {
    int most = 0;
    int fewest = Integer.MAX_VALUE;
    for (Area area : world.areas()) {
      most = Math.max(most, area.palette().materials().size());
      fewest = Math.min(fewest, area.palette().materials().size());
    }
    if (Story.isOriginal(world) && fewest >= STIPPLES[FLAME]) {
      return new ArrayList<>(world.areas());
    }
    List<Area> areas = new ArrayList<>();
    for (Area area : world.areas()) {
      List<Integer> pens = new ArrayList<>(area.palette().pens());
      List<Material> paints = new ArrayList<>(area.palette().materials());
      while (paints.size() < most) {
        paints.add(Material.solid("", area.palette().background()));
      }
      for (int i = 0; i < COLOURS.length; i++) {
        paints.add(Material.solid("", pens.size()));
        pens.add(COLOURS[i]);
        materials[i] = paints.size();
      }
      areas.add(changed(area, new Palette(pens, paints, area.palette().background()), List.of()));
    }
    return areas;
  }

  /**
   * A derrick under a dished platform, with a flare stack on top. It goes up right in front of the
   * player, so it is an open frame, in a hull that is solid but not drawn.
   */
  private void buildRig() {
    List<Integer> undrawn = List.of(0, 0, 0, 0, 0, 0);
    add(255, taper(Direction.UP, 8, 4), Point.cells(2, 0, 2), Point.cells(8, 10, 8), undrawn);
    add(255, taper(Direction.UP, 8, 6), Point.cells(2, 0, 2), Point.cells(8, 1, 8), STEEL);
    add(255, taper(Direction.UP, 2, 1), Point.cells(5, 1, 5), Point.cells(2, 1, 2), FLAME);
    add(255, taper(Direction.DOWN, 2, 0), Point.cells(5, 2, 5), Point.cells(2, 8, 2), STEEL);
    for (int corner = 0; corner < 4; corner++) {
      int east = corner & 1;
      int north = corner >> 1;
      Point lean = Point.cells(1 - 2 * east, 0, 1 - 2 * north);
      Shape leg =
          new Shape.Pyramid(
              Direction.UP, lean.x(), lean.z(), lean.x() + Point.CELL, lean.z() + Point.CELL);
      add(255, leg, Point.cells(3 + 5 * east, 1, 3 + 5 * north), Point.cells(1, 9, 1), PAINT);
    }
    add(254, taper(Direction.DOWN, 12, 4), Point.cells(0, 10, 0), Point.cells(12, 2, 12), STEEL);
    add(253, new Shape.Cuboid(), Point.cells(5, 12, 5), Point.cells(2, 6, 2), PAINT);
    add(252, taper(Direction.DOWN, 4, 2), Point.cells(4, 18, 4), Point.cells(4, 1, 4), FLAME);
    add(251, taper(Direction.UP, 4, 0), Point.cells(4, 19, 4), Point.cells(4, 4, 4), FLAME);
  }

  /** A slab with a spike beneath, high over the middle of the area. */
  private void buildGun() {
    add(250, new Shape.Cuboid(), Point.cells(61, 49, 61), Point.cells(6, 1, 6), STEEL);
    add(249, taper(Direction.DOWN, 4, 0), Point.cells(62, 46, 62), Point.cells(4, 3, 4), PAINT);
    Point muzzle = Point.cells(64, 46, 64);
    int below = Direction.DOWN.bit();
    Label label = Label.of(Driller.FIRST_SKANNER_PART);
    parts.add(new Sensor(label, muzzle, materials[FLAME], 80, 8192, below, false, Script.NONE));
  }

  private static Shape taper(Direction apex, int width, int tip) {
    int low = (width - tip) * Point.CELL / 2;
    int high = low + tip * Point.CELL;
    return new Shape.Pyramid(apex, low, low, high, high);
  }

  private void add(int id, Shape shape, Point position, Point size, int tone) {
    int light = materials[tone];
    int dark = materials[tone == FLAME ? tone : tone + 1];
    List<Integer> faces =
        shape instanceof Shape.Cuboid
            ? List.of(dark, dark, dark, light, light, light)
            : List.of(light, dark, light, dark, light, light);
    add(id, shape, position, size, faces);
  }

  private void add(int id, Shape shape, Point position, Point size, List<Integer> faces) {
    parts.add(new Solid(Label.of(id), shape, position, size, faces, false, Script.NONE));
  }

  private void share(List<Area> areas) {
    for (int i = 0; i < areas.size(); i++) {
      if (areas.get(i).id() == Area.SHARED) {
        areas.set(i, changed(areas.get(i), areas.get(i).palette(), parts));
        return;
      }
    }
    Palette palette = areas.get(0).palette();
    areas.add(new Area(Label.of(Area.SHARED), 1, palette, parts, List.of(), List.of()));
  }

  private static Area changed(Area area, Palette palette, List<Item> more) {
    List<Item> items = new ArrayList<>(area.items());
    items.addAll(more);
    return new Area(area.label(), area.scale(), palette, items, area.scripts(), area.rows());
  }
}
