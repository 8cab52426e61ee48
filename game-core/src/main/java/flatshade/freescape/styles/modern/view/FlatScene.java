package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Sensors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a world, unlit. The sky and the area are meshed when the area is entered; after
 * that, showing, hiding and moving an object changes only its placement.
 */
public final class FlatScene {
  /** A placement is an offset in cells, then 1 if the item is shown and 0 if not. */
  private static final int FLOATS_PER_PLACEMENT = 4;

  public final FlatCamera viewpoint = new FlatCamera();
  public final Paints paints = new Paints();
  public final FlatMesh sky = new FlatMesh();
  public final FlatMesh area = new FlatMesh();

  /** What a game draws over the area, such as where a rig would stand. */
  public final FlatMesh outline = new FlatMesh();

  /** Shots, which are meshed again for each frame. */
  public final FlatMesh beams = new FlatMesh();

  /** What an inspector draws over the area. */
  public final FlatMesh guides = new FlatMesh();

  /** Where the sensors are among the present items. */
  private final List<Integer> sensors = new ArrayList<>();

  private float[] placements = new float[0];
  private int placementsVersion;
  private @Nullable WorldState state;
  private int meshed;
  private int revision;
  private boolean[] materialsInUse = new boolean[Paints.MATERIALS];
  private @Nullable Palette painted;
  private boolean stippled;
  private int background;
  private @Nullable Outline outlined;

  /**
   * Catches up with a world, doing only the work that its changes call for.
   *
   * @param palette the area's, with its pens as scripts have left them
   * @param lines what the game draws over the area, if any
   */
  public void show(WorldState world, Palette palette, boolean stipples, @Nullable Outline lines) {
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
    beams.clear();
    if (!Objects.equals(lines, outlined)) {
      outlined = lines;
      outline.clear();
      if (lines != null) {
        lines.draw(outline);
      }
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

  /** A player sees a sensor only while it is watching them. */
  void showWatching(Sensors rules) {
    for (int i = 0; state != null && i < sensors.size(); i++) {
      int index = sensors.get(i);
      boolean shown = rules.watching(state.present().get(index));
      int at = FLOATS_PER_PLACEMENT * index + 3;
      if (placements[at] > 0 != shown) {
        placements[at] = shown ? 1 : 0;
        placementsVersion++;
      }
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
    sensors.clear();
    for (int i = 0; i < world.present().size(); i++) {
      Item item = world.present().get(i).item();
      if (item instanceof Solid solid) {
        for (int material : solid.materials()) {
          materialsInUse[material] = true;
        }
      } else if (item instanceof Sensor sensor) {
        sensors.add(i);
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
