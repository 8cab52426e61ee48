package flatshade.web.editor.view.hand;

import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Intersectiond;
import org.joml.Vector2d;

/** Selects whatever has its middle inside a rectangle of the screen, besides what was selected. */
public final class Marquee implements Drag {
  private final Workbench bench;
  private final Vector2d from;
  private final Vector2d to;

  Marquee(Workbench bench, double x, double y) {
    this.bench = bench;
    from = new Vector2d(x, y);
    to = new Vector2d(x, y);
  }

  public Vector2d low() {
    return new Vector2d(from).min(to);
  }

  public Vector2d high() {
    return new Vector2d(from).max(to);
  }

  @Override
  public void move(double x, double y) {
    to.set(x, y);
  }

  @Override
  public void finish() {
    Plot plot = bench.plot();
    Set<Thing> chosen = new LinkedHashSet<>(bench.selection());
    for (int i = 0; i < plot.items().size(); i++) {
      Thing object = plot.object(i);
      Thing thing = object == null || !bench.isPresent(i) ? null : plot.handle(object);
      if (thing != null
          && holds(Boxes.middle(thing.box()))
          && (!plot.isWide(thing.box()) || holdsAll(thing.box()))) {
        chosen.add(thing);
      }
    }
    bench.select(new ArrayList<>(chosen));
  }

  private boolean holdsAll(Box box) {
    boolean all = true;
    for (int i = 0; i < 8; i++) {
      all &= holds(Cells.corner(box, i));
    }
    return all;
  }

  private boolean holds(Point point) {
    Vector2d at = bench.orbit.project(Cells.of(point));
    return at != null
        && Intersectiond.testPointAar(at.x, at.y, low().x, low().y, high().x, high().y);
  }
}
