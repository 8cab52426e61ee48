package flatshade.web.editor.view.picture;

import flatshade.engine.BadInput;
import flatshade.engine.scene.Quality;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Light;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.text.syntax.Box;
import flatshade.freescape.edit.FreescapeKit;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.view.hand.Workbench;
import flatshade.web.freescape.display.FlatRenderer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Freescape worlds, in any of modern style's looks. */
public final class FreescapePicture implements Picture {
  private final Kit kit = new FreescapeKit();
  private final FlatScene scene = new FlatScene();
  private final Layer<FlatRenderer> layer;
  private Appearance appearance = Appearance.FLAT_TONES;
  private @Nullable WorldState state;
  private int previews;

  public FreescapePicture(Pane pane) {
    layer = new Layer<>(pane, pane, graphics -> new FlatRenderer(graphics, scene));
  }

  public void look(Appearance wanted) {
    appearance = wanted;
  }

  @Override
  public HTMLCanvasElement canvas() {
    return layer.canvas;
  }

  @Override
  public Kit kit() {
    return kit;
  }

  @Override
  public void prepare(Plot plot) {
    state = null;
    layer.forget();
  }

  @Override
  public Box extent(Item item) {
    return item instanceof Solid || item instanceof Entrance
        ? Boxes.of(item)
        : Boxes.standing(item.position(), Point.cells(1, 1, 1));
  }

  @Override
  public double tangent(double aspect) {
    scene.viewpoint.fit(aspect);
    return scene.viewpoint.halfHeight();
  }

  @Override
  public void draw(Workbench bench) {
    if (!layer.needs(List.of(bench.orbit.version(), bench.previews(), bench.cut(), appearance))) {
      return;
    } else if (state == null || previews != bench.previews()) {
      previews = bench.previews();
      state = new WorldState(alone(bench.plot(), bench.items()));
    }
    for (int i = 0; i < bench.items().size(); i++) {
      state.present().get(i).setVisible(bench.items().get(i).visible() && !bench.cut().contains(i));
    }
    Vector3d eye = bench.orbit.eye();
    scene.viewpoint.moveTo(eye.x, eye.y, eye.z);
    scene.viewpoint.turnTo(bench.orbit.stand().yaw(), bench.orbit.stand().pitch(), 0);
    scene.setAppearance(appearance);
    scene.show(state, state.area().palette(), 1, true, null);
    layer.renderer().drawScene(layer.graphics.software() ? Quality.LOW : Quality.HIGH);
  }

  /** A world of this one area, with the items as they are to be shown. */
  private static World alone(Plot plot, List<Item> items) {
    World world = plot.world();
    boolean sky = hasSoundSky(plot);
    int own = plot.area().items().size();
    List<Area> areas = new ArrayList<>(List.of(with(plot.area(), items.subList(0, own), sky)));
    Area shared = world.area(Area.SHARED);
    if (shared != null) {
      areas.add(with(shared, items.subList(own, items.size()), false));
    }
    return new World(
        world.name(),
        world.rules(),
        plot.area().id(),
        0,
        areas,
        List.of(),
        List.of(),
        sky ? world.rows() : List.of());
  }

  /** The findings report a wrong row. Until it is mended, the area is shown under no sky. */
  private static boolean hasSoundSky(Plot plot) {
    try {
      Sky.of(plot.world(), plot.area());
      Light.of(plot.world(), plot.area(), true);
      return true;
    } catch (BadInput mistaken) {
      return false;
    }
  }

  private static Area with(Area area, List<Item> items, boolean rows) {
    return new Area(
        area.label(),
        area.scale(),
        area.palette(),
        items,
        List.of(),
        rows ? area.rows() : List.of());
  }
}
