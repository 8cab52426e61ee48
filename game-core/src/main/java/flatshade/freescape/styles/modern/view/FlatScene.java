package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Palette;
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
 * One frame of a world. The sky and the area are meshed when the area is entered; after that,
 * showing, hiding and moving an object changes only its placement.
 */
public final class FlatScene {
  public final FlatCamera viewpoint = new FlatCamera();
  public final Paints paints = new Paints();

  /** One for each of the world's present items, in their order. */
  public final Placements placements = new Placements();

  public final FlatMesh sky = new FlatMesh();
  public final FlatMesh area = new FlatMesh();

  /** What a game draws over the area, such as where a rig would stand. */
  public final FlatMesh outline = new FlatMesh();

  /** Shots, which are meshed again for each frame. */
  public final FlatMesh beams = new FlatMesh();

  /** What an inspector draws over the area. */
  public final FlatMesh guides = new FlatMesh();

  /** The remastered sky. This and the next two are empty in the other looks. */
  public final VeilMesh backdrop = new VeilMesh();

  /** Contact shading and glows. */
  public final VeilMesh shading = new VeilMesh();

  /** Sparks and the glow of shots, which are meshed again for each frame. */
  public final VeilMesh flares = new VeilMesh();

  /** Where the sensors are among the present items. */
  private final List<Integer> sensors = new ArrayList<>();

  private Appearance appearance = Appearance.FLAT_TONES;
  private @Nullable Sky givenSky;
  private @Nullable Remaster remaster;
  private @Nullable WorldState state;
  private int meshed;
  private int revision;
  private boolean[] materialsInUse = new boolean[Paints.MATERIALS];
  private @Nullable Palette painted;
  private int background;
  private @Nullable Outline outlined;

  /** Takes effect when the scene is next shown. */
  public void setAppearance(Appearance wanted) {
    if (wanted != appearance) {
      appearance = wanted;
      state = null;
    }
  }

  /** A sky to show just as it is, in place of the area's; null for that again. A change is dear. */
  void setSky(@Nullable Sky wanted) {
    if (!Objects.equals(wanted, givenSky)) {
      givenSky = wanted;
      state = null;
    }
  }

  /**
   * Catches up with a world, doing only the work that its changes call for.
   *
   * @param palette the area's, with its pens as scripts have left them
   * @param seconds since the last frame
   * @param steady whether to leave out flashes
   * @param lines what the game draws over the area, if any
   */
  public void show(
      WorldState world, Palette palette, double seconds, boolean steady, @Nullable Outline lines) {
    if (world != state || world.area().id() != meshed) {
      enter(world);
    }
    if (!samePens(palette)) {
      paint(world, palette);
    }
    if (world.revision() != revision) {
      revision = world.revision();
      placements.unsettle();
    }
    placements.follow(seconds, remaster != null, steady);
    beams.clear();
    flares.clear();
    if (remaster != null && placements.anyFading() && !steady) {
      remaster.addSparks(this);
    }
    if (!Objects.equals(lines, outlined)) {
      outlined = lines;
      outline.clear();
      if (lines != null) {
        lines.draw(outline);
      }
    }
  }

  /** Null in the flat looks. */
  public @Nullable Remaster remaster() {
    return remaster;
  }

  /** The colour of whatever nothing covers, as 0xRRGGBB. */
  public int background() {
    return background;
  }

  /** A player sees a sensor only while it is watching them. */
  void showWatching(Sensors rules) {
    for (int i = 0; state != null && i < sensors.size(); i++) {
      int index = sensors.get(i);
      placements.conceal(index, !rules.watching(state.present().get(index)));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Nearly always the same object, and equals makes garbage.
  private boolean samePens(Palette palette) {
    return palette == painted || palette.equals(painted);
  }

  private void paint(WorldState world, Palette palette) {
    painted = palette;
    paints.mix(palette, materialsInUse, appearance == Appearance.STIPPLES);
    background = palette.pens().isEmpty() ? 0 : palette.pens().get(palette.background());
    Tint tint =
        appearance == Appearance.REMASTERED ? Tint.of(world.world(), world.area(), palette) : null;
    if (tint != null) {
      paints.tint(palette, tint);
      background = tint.colour(background, false);
    }
  }

  private void enter(WorldState world) {
    state = world;
    meshed = world.area().id();
    List<Patch> patches = AreaMesh.build(world.present(), area);
    guides.clear();
    sky.clear();
    backdrop.clear();
    shading.clear();
    placements.enter(world.present());
    listItems(world.present());
    paint(world, world.area().palette());
    remaster = null;
    if (appearance == Appearance.REMASTERED) {
      remaster =
          new Remaster(
              world.world(), world.area(), givenSky, new Surfaces(world.present(), patches));
      remaster.dress(this, meshed);
    } else {
      SkyMesh.build(givenSky != null ? givenSky : Sky.of(world.world(), world.area()), meshed, sky);
    }
  }

  private void listItems(List<LiveItem> items) {
    materialsInUse = new boolean[Paints.MATERIALS];
    sensors.clear();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i).item();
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
}
