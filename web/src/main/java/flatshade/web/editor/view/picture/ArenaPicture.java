package flatshade.web.editor.view.picture;

import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.stackmates.edit.ArenaKit;
import flatshade.stackmates.edit.view.StillArena;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.view.hand.Orbit;
import flatshade.web.editor.view.hand.Workbench;
import flatshade.web.lit.LitRenderer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Arenas and missions, lit and dressed as a match has them. */
public final class ArenaPicture implements Picture {
  private static final float FIELD_OF_VIEW = 34;

  /** Twice what is shown, which smooths the edges. */
  static final int PORTRAIT = 128;

  private final StillArena arena = new StillArena();
  private final Kit kit = new ArenaKit(arena);
  private final Layer<LitRenderer> layer;
  private final Layer<LitRenderer> portraits;
  private final Camera camera = new Camera();
  private @Nullable Plot prepared;
  private List<Item> shown = List.of();

  public ArenaPicture(Pane pane) {
    layer = new Layer<>(pane, pane, graphics -> new LitRenderer(graphics, "auto"));
    portraits =
        new Layer<>(pane, Layer.square(PORTRAIT), graphics -> new LitRenderer(graphics, "lowest"));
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
    if (!plot.equals(prepared)) {
      arena.prepare(plot.world(), plot.area());
      prepared = plot;
      shown = plot.area().items();
    }
    layer.forget();
  }

  @Override
  public Box extent(Item item) {
    return arena.extent(item);
  }

  @Override
  public double tangent(double aspect) {
    return Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
  }

  @Override
  public void draw(Workbench bench) {
    List<Item> items = bench.items().subList(0, bench.plot().area().items().size());
    if (!layer.needs(List.of(bench.orbit.version(), bench.previews()))) {
      return;
    } else if (!items.equals(shown)) {
      shown = items;
      arena.show(items);
    }
    Orbit.Stand stand = bench.orbit.stand();
    camera
        .lens(FIELD_OF_VIEW, (float) (bench.orbit.width() / bench.orbit.height()))
        .orbit((float) stand.yaw(), (float) stand.pitch(), (float) stand.distance())
        .lookAt(
            new Vec3()
                .set(
                    (float) stand.focus().x(),
                    (float) stand.focus().y(),
                    (float) stand.focus().z()));
    layer.renderer().draw(arena.scene(camera, layer.renderer().quality()));
  }

  @Override
  public void idle() {
    if (arena.settle()) {
      layer.forget();
    }
  }

  public String theme() {
    return arena.theme();
  }

  /**
   * Draws a marker or a prop of the palette on a canvas, which holds it until the next is drawn.
   *
   * @throws flatshade.engine.resources.Bundled.Missing if its model has yet to be fetched
   */
  public HTMLCanvasElement portrait(Fitting fitting) {
    portraits.renderer().draw(arena.portrait(sample(fitting.id())));
    return portraits.canvas;
  }

  /** A fitting's id is the start of its statement. */
  private Item sample(String id) {
    List<String> words = new ArrayList<>();
    Tokenizer.statements(id)
        .get(0)
        .tokens()
        .forEach(token -> words.add(token.text().equals("N") ? "1" : token.text()));
    String kind = words.get(1);
    if (words.get(0).equals("marker")) {
      return new Marker(
          Label.of(0),
          new Row(kind, words.subList(2, words.size()), Origin.NONE),
          Point.ZERO,
          180,
          true);
    }
    int paint = arena.usualColour(kind);
    Row row =
        kind.equals("patch")
            ? Row.of(kind, "4", "4")
            : paint < 0 ? Row.of(kind) : Row.of(kind, "colour", Rgb.text(paint));
    return new Prop(Label.of(0), row, Point.ZERO, 180, 1, true);
  }
}
