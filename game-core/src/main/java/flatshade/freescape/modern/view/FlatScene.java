package flatshade.freescape.modern.view;

import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a world, unlit. The sky and the area are meshed when the area is entered; after
 * that, showing, hiding and moving an object changes only its placement.
 */
public final class FlatScene {
  /** A placement is an offset in cells, then 1 if the item is shown and 0 if not. */
  public static final int FLOATS_PER_PLACEMENT = 4;

  public final Viewpoint viewpoint = new Viewpoint();
  public final Paints paints = new Paints();
  public final FlatMesh sky = new FlatMesh();
  public final FlatMesh area = new FlatMesh();

  /** What lasts for one frame: beams and outlines. */
  public final FlatMesh overlay = new FlatMesh();

  /** What an inspector draws over the area. */
  public final FlatMesh guides = new FlatMesh();

  private float[] placements = new float[0];
  private int placementsVersion;
  private @Nullable WorldState state;
  private int meshed;
  private int revision;
  private boolean[] materialsInUse = new boolean[Paints.MATERIALS];
  private @Nullable Palette painted;
  private boolean stippled;
  private int background;

  /**
   * Catches up with a world, doing only the work that its changes call for.
   *
   * @param palette the area's, with its pens as scripts have left them
   */
  public void show(WorldState world, Palette palette, boolean stipples) {
    boolean entered = world != state || world.area().id() != meshed;
    if (entered) {
      enter(world);
    }
    if (entered || world.revision() != revision) {
      place(world.present());
      revision = world.revision();
    }
    if (entered || stipples != stippled || !samePens(palette)) {
      paints.mix(palette, materialsInUse, stipples);
      background = palette.pens().isEmpty() ? 0 : palette.pens().get(palette.background());
      painted = palette;
      stippled = stipples;
    }
    overlay.clear();
  }

  /**
   * Reads every area's sky now, so that a mistake in one cannot stop a game that has begun.
   *
   * @throws flatshade.engine.BadInput naming the row at fault
   */
  public static void check(World world) {
    for (Area each : world.areas()) {
      Sky.of(world, each);
    }
  }

  /** The colour of whatever nothing covers, as 0xRRGGBB. */
  public int background() {
    return background;
  }

  /** One for each of the world's present items, in their order. */
  public float[] placements() {
    return placements;
  }

  /** Changes whenever the placements do. */
  public int placementsVersion() {
    return placementsVersion;
  }

  /** Shows or hides an item for reasons of the view's own, until the world next changes. */
  void setShown(int index, boolean shown) {
    int at = FLOATS_PER_PLACEMENT * index + 3;
    if (placements[at] > 0 != shown) {
      placements[at] = shown ? 1 : 0;
      placementsVersion++;
    }
  }

  @SuppressWarnings("ReferenceEquality") // Nearly always the same object, and equals makes garbage.
  private boolean samePens(Palette palette) {
    return palette == painted || palette.equals(painted);
  }

  private void enter(WorldState world) {
    state = world;
    meshed = world.area().id();
    AreaMesh.build(world.present(), area);
    SkyMesh.build(Sky.of(world.world(), world.area()), world.area().id(), sky);
    guides.clear();
    placements = new float[FLOATS_PER_PLACEMENT * world.present().size()];
    materialsInUse = new boolean[Paints.MATERIALS];
    for (LiveItem item : world.present()) {
      if (item.item() instanceof Solid solid) {
        for (int material : solid.materials()) {
          materialsInUse[material] = true;
        }
      } else if (item.item() instanceof Sensor sensor) {
        materialsInUse[sensor.material()] = true;
      }
    }
  }

  private void place(List<LiveItem> items) {
    for (int i = 0; i < items.size(); i++) {
      LiveItem item = items.get(i);
      for (int axis = 0; axis < 3; axis++) {
        placements[FLOATS_PER_PLACEMENT * i + axis] = (float) Point.inCells(item.offset().on(axis));
      }
      placements[FLOATS_PER_PLACEMENT * i + 3] = item.visible() ? 1 : 0;
    }
    placementsVersion++;
  }
}
