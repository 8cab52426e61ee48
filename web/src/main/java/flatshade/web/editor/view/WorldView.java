package flatshade.web.editor.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Thing;
import flatshade.stackmates.arena.Arena;
import flatshade.web.dom.El;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.Place;
import flatshade.web.editor.seam.Trace;
import flatshade.web.editor.seam.View;
import flatshade.web.editor.seam.Workspace;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Cells;
import flatshade.web.editor.view.hand.Cursor;
import flatshade.web.editor.view.hand.Gestures;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.Workbench;
import flatshade.web.editor.view.panels.Form;
import flatshade.web.editor.view.panels.Overlay;
import flatshade.web.editor.view.panels.Shelves;
import flatshade.web.editor.view.panels.Swatches;
import flatshade.web.editor.view.panels.Toolbar;
import flatshade.web.editor.view.picture.ArenaPicture;
import flatshade.web.editor.view.picture.ClassicInset;
import flatshade.web.editor.view.picture.FreescapePicture;
import flatshade.web.editor.view.picture.Guides;
import flatshade.web.editor.view.picture.Picture;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The 3D view, with its toolbar and its palette. It draws only when something has changed. */
public final class WorldView implements View {
  /** Slow work waits for the author to pause this long. */
  private static final double PAUSE_SECONDS = 0.25;

  private static final int PORTRAITS_A_FRAME = 4;

  private final Pane pane;
  private final El root;
  private final El panel;
  private final Workbench bench;
  private final Cursor cursor;
  private final Gestures gestures;
  private final ArenaPicture arenas;
  private final FreescapePicture freescape;
  private final Guides guides;
  private final ClassicInset classic;
  private final Toolbar toolbar;
  private final Shelves shelves;
  private final Swatches swatches;
  private final Form form;
  private final Overlay overlay;
  private List<Object> updatedFor = List.of();
  private double still;

  public WorldView(Workspace workspace, Pane pane) {
    this.pane = pane;
    root = new El(pane.getRoot());
    arenas = new ArenaPicture(pane);
    freescape = new FreescapePicture(pane);
    bench = new Workbench(workspace, this::pictureOf);
    Actions actions = new Actions(bench);
    cursor = new Cursor(bench, actions);
    gestures = new Gestures(bench, actions, cursor);
    pane.getRoot().insertBefore(arenas.canvas(), pane.getCanvas());
    pane.getRoot().insertBefore(freescape.canvas(), pane.getCanvas());
    guides = new Guides(pane.getCanvas(), bench, cursor, gestures);
    classic = new ClassicInset(root);
    overlay = new Overlay(root, bench, actions, cursor);
    toolbar = new Toolbar(pane, bench, actions, overlay::toggleKeys);
    panel = new El(pane.getProperties()).div("workbench");
    shelves = new Shelves(pane, panel, workspace, bench, actions);
    swatches = new Swatches(pane, panel, bench, actions);
    form = new Form(pane, panel, workspace, bench, actions);
    new Input(pane, pane.getCanvas(), bench, actions, cursor, gestures, overlay).listen();
  }

  private Picture pictureOf(World world) {
    return world.rules().equals(Arena.RULES) ? arenas : freescape;
  }

  @Override
  public void frame(double seconds) {
    bench.sync(pane.getWidth(), pane.getHeight());
    gestures.dropIfOutdated();
    Picture picture = bench.hasPlot() ? pictureOf(bench.plot().world()) : null;
    arenas.canvas().setHidden(!arenas.equals(picture));
    freescape.canvas().setHidden(!freescape.equals(picture));
    panel.show(picture != null);
    boolean changed = guides.draw(pane.getPixelRatio());
    still = gestures.isDragging() ? 0 : still + seconds;
    if (picture == null) {
      classic.hide();
      return;
    }
    updatePanels(picture.equals(arenas));
    if (changed) {
      followPointer();
    }
    if (still > PAUSE_SECONDS) {
      picture.idle();
    }
    freescape.look(toolbar.appearance());
    picture.draw(bench);
    if (picture.equals(arenas) && !gestures.isDragging()) {
      shelves.paintSome(arenas, PORTRAITS_A_FRAME);
    }
    if (picture.equals(freescape) && toolbar.showsClassic()) {
      classic.draw(bench.plot(), cursor.ground(), bench.orbit.stand().yaw());
    } else {
      classic.hide();
    }
  }

  private void updatePanels(boolean arena) {
    List<Object> subject = List.of(bench.version(), bench.isCurrent(), bench.orbit.isOverhead());
    if (!subject.equals(updatedFor)) {
      updatedFor = subject;
      still = 0;
      toolbar.update(arena);
      shelves.update(arena ? arenas.theme() : "");
      swatches.update();
      form.update();
      overlay.update();
    }
  }

  private void followPointer() {
    overlay.updatePlace(gestures.isReshaping());
    Vector2d at = cursor.at();
    Thing target = cursor.target();
    boolean onGrip = at != null && gestures.gripAt(at.x, at.y) != null;
    boolean selecting = bench.settings.tool == Tool.SELECT && !cursor.isPicking();
    boolean movable =
        target != null
            && (bench.selection().contains(target) || !bench.plot().isWide(target.box()));
    root.attr(
        "data-pointer",
        gestures.isReshaping()
            ? "holding"
            : onGrip || (selecting && movable) ? "grab" : selecting ? "plain" : "aim");
  }

  @Override
  public @Nullable Place cursor() {
    return bench.hasPlot() ? place(cursor.ground()) : null;
  }

  private Place place(Point point) {
    return new Place(bench.area(), point, Numbers.round(bench.orbit.stand().yaw()));
  }

  @Override
  public int area() {
    return bench.area();
  }

  @Override
  public void showArea(int id) {
    bench.showArea(id);
  }

  @Override
  public void reveal(Place place) {
    bench.showArea(place.area());
    bench.orbit.lookAt(Cells.of(place.point()));
  }

  @Override
  public void trace(String layer, List<Trace> traces) {
    guides.trace(layer, traces);
  }

  @Override
  public void pick(Consumer<Place> picked) {
    cursor.pick(spot -> picked.accept(place(spot.at())));
    root.focus();
  }

  @Override
  public void cancel() {
    gestures.lose();
    cursor.pick(null);
  }
}
