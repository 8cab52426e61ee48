package flatshade.web.editor.view.picture;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Area;
import flatshade.engine.world.Face;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.engine.world.text.syntax.Box;
import flatshade.web.editor.view.hand.Cells;
import flatshade.web.editor.view.hand.Orbit;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * The palette's pictures of shapes and behaviours, each a tiny world that is painted from back to
 * front.
 */
public final class Miniatures {
  private static final String TEXT =
      """
      flatshade 1
      rules plain
      piece lawn: box at 0 -1 0 size 8 1 8 shade #86cb54
      area box { box at 1 0 1 size 6 5 6 shade #9c8cd4 }
      area ramp { box at 1 0 6 size 6 4 2 shade #86cb54; ramp at 1 0 -1 size 6 4 7 towards north shade #fff0cf }
      area pyramid { pyramid at 0 0 0 size 8 7 8 shade pink }
      area terrace { box at 0 0 0 size 8 2 8 shade #c9a178; box at -0.3 2 -0.3 size 8.6 1 8.6 shade #86cb54 }
      area ground { rectangle at -1 0 -1 size 10 0 10 top #22b3cf; box at 1 0 1 size 6 1 6 shade #f7dfb2 }
      area bridge { rectangle at -1 0 -1 size 10 0 10 top #22b3cf; repeat 5 by 0 0 -2: box at 2 1 7 size 4 0.5 1.6 shade #d9a064 }
      area panel { box at 0 0 4 size 8 7 1 shade purple; rectangle at 2 2 4 size 4 3.5 0 south cyan }
      area door { place lawn; box at 0 0 6 size 8 7 1 shade orange; rectangle at 2.5 0 6 size 3 5 0 south black }
      area key {
        box at 2 3 4 size 7 1 1 shade yellow; repeat 2 by 2 0 0: box at 6 1.4 4 size 1 1.6 1 shade yellow
        box at -1 1.5 3.9 size 4 4 1 shade yellow; rectangle at 0.2 2.7 3.9 size 1.6 1.6 0 south #332b59
      }
      area lock {
        repeat 2 by 3 0 0: box at 2 4 3.5 size 1 3 1 shade grey
        box at 2 6.5 3.5 size 4 1 1 shade grey; box at 1 0 3 size 6 4.5 2 shade yellow
        rectangle at 3.5 1 3 size 1 2 0 south black
      }
      area switch {
        place lawn; repeat 5 by 1.6 0 0: box at 0.5 0 7 size 0.7 5 0.7 shade cyan
        box at 2.5 0 1 size 3 1 3 shade red
      }
      area teleporter { place lawn; box at 0.5 0 4.5 size 3 0.6 3 shade cyan; box at 4.5 0 0.5 size 3 0.6 3 shade cyan
        pyramid at 1 2 5 size 2 3 2 shade white; pyramid at 5 2 1 size 2 3 2 towards down shade white }
      area breakable {
        repeat 3 as row by 0.7 2.1 0: repeat 3-$row by 2.8 0 0: box at 0 0 3 size 2.6 1.9 2 shade #c8664b
      }
      area spring { place lawn; repeat 3 by 0 1.3 0: box at 2.5 0.4 2.5 size 3 0.4 3 shade grey; box at 1.5 4 1.5 size 5 0.8 5 shade pink }
      area entrance { place lawn; rectangle at 3.2 0 1 size 1.6 0 3.5 top white; polygon corners 1.5 0 4, 6.5 0 4, 4 0 7.5 colour white }
      area prize { box at 2 0 2 size 4 1 4 shade grey; pyramid at 1 1 1 size 6 3 6 towards down shade yellow; pyramid at 1 4 1 size 6 3 6 shade yellow }
      """;

  private static final Box STAGE = new Box(Point.ZERO, Point.cells(8, 6, 8));

  private final World world = WorldText.parse("miniatures", TEXT);
  private final Orbit orbit = new Orbit();

  public Miniatures() {
    orbit.fit(ArenaPicture.PORTRAIT, ArenaPicture.PORTRAIT, 0.1);
    orbit.moveTo(new Orbit.Stand(new Vector3d(), -28, 28, 1));
    orbit.frame(STAGE, 0);
  }

  /** Paints a fitting's, and says whether it has one. */
  public boolean draw(String id, HTMLCanvasElement canvas) {
    Area area = world.areaNamed(id);
    if (area == null) {
      return false;
    }
    Pen pen = new Pen(canvas, orbit);
    pen.begin(1);
    for (Item item : area.items()) {
      for (Face face : ((Solid) item).faces()) {
        if (face.material() != 0
            && orbit.eye().sub(Cells.of(face.corners().get(0))).dot(new Vector3d(face.normal()))
                > 0) {
          List<Vector2d> outline = new ArrayList<>();
          face.corners()
              .forEach(corner -> outline.add(requireNonNull(orbit.project(Cells.of(corner)))));
          int colour = area.palette().colour(face.material());
          pen.path(outline).fill(colour, 1).thin(colour, 1, 1);
        }
      }
    }
    return true;
  }

  /** Copies a picture from the canvas that it was drawn on. */
  public static void copy(HTMLCanvasElement from, HTMLCanvasElement to) {
    to.setWidth(from.getWidth());
    to.setHeight(from.getHeight());
    ((CanvasRenderingContext2D) to.getContext("2d")).drawImage(from, 0, 0);
  }
}
