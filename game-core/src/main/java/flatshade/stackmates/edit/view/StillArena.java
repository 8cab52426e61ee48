package flatshade.stackmates.edit.view;

import static java.util.Objects.requireNonNull;

import flatshade.engine.BadInput;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Lighting;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.text.syntax.Box;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.edit.PropSupply;
import flatshade.stackmates.edit.view.Dresser.Shown;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.scenery.Dressing;
import flatshade.stackmates.present.scenery.Ground;
import flatshade.stackmates.present.stage.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An arena's items as a scene. It needs no match, so it can show an arena that cannot be played
 * yet. Ground that has changed is shown plain at once, and gets its tiles and edges when there is
 * time.
 */
public final class StillArena implements PropSupply {
  /** A store only grows, so after this many vertices the meshes are made afresh in a new one. */
  private static final int MOST_VERTICES = 1_500_000;

  private static final int BACKDROP = 0x5D5494;

  private Content content = Content.BUNDLED;
  private @Nullable Dresser dresser;
  private @Nullable PropShelf shelf;
  private @Nullable Scene scene;
  private @Nullable Scene portrait;
  private @Nullable Ground ground;
  private Palette palette = new Palette(List.of(), List.of(), 0);
  private List<Item> items = List.of();
  private List<Block> dressed = List.of();
  private final List<Block> slabs = new ArrayList<>();
  private final List<Shown> shown = new ArrayList<>();

  /**
   * Takes up a world's theme and an area's items.
   *
   * @throws flatshade.engine.resources.Bundled.Missing on a page that has yet to fetch a model,
   *     with the last arena still on show
   */
  public void prepare(World world, Area area) {
    Theme theme = themeOf(world, area);
    Dresser next = dresser;
    if (next == null || !next.theme.equals(theme) || next.models.store.vertices() > MOST_VERTICES) {
      next = new Dresser(theme);
    }
    for (Item item : area.items()) {
      next.dress(item, area.palette(), content.fixtures);
    }
    if (!next.equals(dresser)) {
      wear(next);
    }
    palette = area.palette();
    show(area.items());
  }

  private void wear(Dresser fresh) {
    fresh.models.get(fresh.theme.model().text() + "-edge");
    shelf = new PropShelf(fresh);
    dresser = fresh;
    Lighting light = Stage.lighting(fresh.theme);
    scene = new Scene(fresh.models.store, light);
    portrait =
        new Scene(
            fresh.models.store,
            new Lighting(
                light.sunX(),
                light.sunY(),
                light.sunZ(),
                light.sun(),
                light.sky(),
                light.bounce(),
                BACKDROP,
                BACKDROP));
    ground = null;
    dressed = List.of();
  }

  /**
   * A mistake in a row is for the findings to report; meanwhile the arena keeps the look that it
   * had.
   */
  private Theme themeOf(World world, Area area) {
    List<Row> rows = world.rowsWith(area);
    Row named = Row.first(rows, "theme");
    try {
      content = Content.of(rows);
      return named == null ? content.themes.get(0) : Ids.read(named, 0, content.themes);
    } catch (BadInput mistaken) {
      return dresser == null ? content.themes.get(0) : dresser.theme;
    }
  }

  /** Shows the area's items, or what a drag is making of them. */
  public void show(List<Item> next) {
    items = next;
    slabs.clear();
    shown.clear();
    List<Item> plain = new ArrayList<>();
    for (Item item : items) {
      if (isGround(item)) {
        slabs.add(Block.of((Solid) item));
        plain.add(item);
      } else if (item.visible()) {
        shown.addAll(dress(item));
      }
    }
    if (!slabs.containsAll(dressed)) {
      ground = null;
      dressed = List.of();
    }
    plain.removeIf(item -> dressed.contains(Block.of((Solid) item)));
    plain.forEach(item -> shown.addAll(dress(item)));
  }

  private boolean isGround(Item item) {
    return item instanceof Solid solid
        && solid.visible()
        && solid.shape() instanceof Shape.Cuboid
        && Dressing.material(solid) != 0
        && Dressing.look(solid, palette).equals(Dressing.GROUND);
  }

  private List<Shown> dress(Item item) {
    return dresser().dress(item, palette, content.fixtures);
  }

  private Dresser dresser() {
    return requireNonNull(dresser);
  }

  /** Dresses any ground that is still plain, which is slow, and says whether there was some. */
  public boolean settle() {
    if (dressed.containsAll(slabs)) {
      return false;
    }
    dressed = List.copyOf(slabs);
    ground = new Ground(dresser().theme, dresser().models, dressed, items);
    show(items);
    return true;
  }

  public Scene scene(Camera camera, Quality quality) {
    Scene filled = begin(requireNonNull(scene), camera, quality, shown);
    if (ground != null) {
      ground.draw(filled);
    }
    return filled;
  }

  /** One marker or prop alone, filling a square picture. */
  public Scene portrait(Item item) {
    List<Shown> parts = dress(item);
    Box box = parts.isEmpty() ? Boxes.of(item) : Dresser.extent(parts);
    Point middle = Boxes.middle(box);
    Vec3 size =
        new Vec3()
            .set(
                Block.cells(box.size().x()),
                Block.cells(box.size().y()),
                Block.cells(box.size().z()));
    Camera camera =
        new Camera().lens(20, 1).orbit(30, size.y < 0.5f ? 55 : 25, 0.1f + 2.5f * size.length());
    camera.lookAt(
        new Vec3().set(Block.cells(middle.x()), Block.cells(middle.y()), Block.cells(middle.z())));
    return begin(requireNonNull(portrait), camera, Quality.LOWEST, parts);
  }

  private Scene begin(Scene target, Camera camera, Quality quality, List<Shown> parts) {
    dresser().models.builder.fine = quality.fine;
    target.begin(camera, quality);
    for (Shown part : parts) {
      target.floor(part.floor()).add(part.mesh(), part.pose());
    }
    return target;
  }

  /** The box round an item and its main model: a post's ring, and not the air round its pole. */
  public Box extent(Item item) {
    boolean modelled =
        !(item instanceof Solid solid)
            || (Dressing.material(solid) != 0
                && dresser().models.dressesSolids(Dressing.look(solid, palette)));
    List<Shown> parts = modelled ? dress(item) : List.of();
    return parts.isEmpty()
        ? Boxes.of(item)
        : Boxes.union(Boxes.of(item), Dresser.extent(parts.subList(0, 1)));
  }

  public String theme() {
    return dresser().theme.id();
  }

  @Override
  public List<String> props() {
    return requireNonNull(shelf).names();
  }

  @Override
  public List<FixtureKind> fixtures() {
    return content.fixtures;
  }

  @Override
  public @Nullable Point solidSize(String model) {
    return requireNonNull(shelf).solidSize(model);
  }

  @Override
  public int usualColour(String name) {
    return requireNonNull(shelf).usualColour(name);
  }
}
