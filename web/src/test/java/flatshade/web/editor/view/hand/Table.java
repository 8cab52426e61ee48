package flatshade.web.editor.view.hand;

import flatshade.engine.Names;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.Item;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Kit;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.text.syntax.Box;
import flatshade.freescape.edit.FreescapeKit;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.edit.ArenaKit;
import flatshade.stackmates.edit.view.StillArena;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.seam.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** The view's hands on a real document, with no page. */
final class Table implements Workspace, Modeller {
  static final int WIDTH = 800;
  static final int HEIGHT = 600;

  final Document document = new Document();
  final List<String> said = new ArrayList<>();
  final Workbench bench = new Workbench(this, world -> this);
  final Actions actions = new Actions(bench);
  final Cursor cursor = new Cursor(bench, actions);
  final Gestures gestures = new Gestures(bench, actions, cursor);
  private final Keyboard keyboard = new Keyboard(bench, actions, cursor, gestures);
  private final StillArena arena = new StillArena();

  Table(String template) {
    open(template);
  }

  void open(String template) {
    document.open(Bundled.text("/flatshade/templates/" + template + ".world"));
    document.read();
    frame();
  }

  void frame() {
    bench.sync(WIDTH, HEIGHT);
    gestures.dropIfOutdated();
  }

  Vector2d at(double x, double y, double z) {
    return bench.orbit.project(new Vector3d(x, y, z));
  }

  Table down(Vector2dc at, boolean shift, boolean alt) {
    gestures.down(1, new Press(at.x(), at.y(), 0, shift, alt, false));
    return this;
  }

  Table to(Vector2dc at) {
    gestures.move(1, at.x(), at.y());
    frame();
    return this;
  }

  Table up() {
    gestures.up(1);
    frame();
    return this;
  }

  Table click(Vector2dc at) {
    return down(at, false, false).up();
  }

  Table hold(Vector2dc from, Vector2dc to) {
    return down(from, false, false).to(to);
  }

  /** A capital is the key with Shift. */
  Table press(String... keys) {
    for (String key : keys) {
      keyboard.press(Names.fold(key), !key.equals(Names.fold(key)));
      frame();
    }
    return this;
  }

  List<String> selected() {
    return document.selection().stream()
        .map(span -> document.text().substring(span.from(), span.to()))
        .toList();
  }

  private boolean isArena() {
    return document.reading().world().rules().equals(Arena.RULES);
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  public void load(Runnable action) {
    action.run();
  }

  @Override
  public void say(String sentence) {
    said.add(sentence);
  }

  @Override
  public void showText() {}

  @Override
  public Kit kit() {
    return isArena() ? new ArenaKit(arena) : new FreescapeKit();
  }

  @Override
  public void prepare(Plot plot) {
    if (isArena()) {
      arena.prepare(plot.world(), plot.area());
    }
  }

  @Override
  public Box extent(Item item) {
    return isArena() ? arena.extent(item) : Boxes.of(item);
  }

  @Override
  public double tangent(double aspect) {
    return 0.3;
  }
}
