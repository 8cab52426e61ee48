package flatshade.web.editor.view.picture;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Face;
import flatshade.engine.world.Point;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.syntax.Box;
import flatshade.web.editor.view.hand.Cells;
import flatshade.web.editor.view.hand.Orbit;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Draws lines and labels of the world on a flat canvas, each with a dark rim so that it shows on
 * anything.
 */
final class Pen {
  private static final String RIM = "rgba(23,19,43,.7)";
  private static final String PLATE = "rgba(23,19,43,.85)";

  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D ink;
  private final Orbit orbit;

  Pen(HTMLCanvasElement canvas, Orbit orbit) {
    this.canvas = canvas;
    this.orbit = orbit;
    ink = (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  /** Wipes the canvas, and makes it the camera's size. */
  void begin(double pixelRatio) {
    int width = Numbers.round(orbit.width() * pixelRatio);
    int height = Numbers.round(orbit.height() * pixelRatio);
    if (canvas.getWidth() != width || canvas.getHeight() != height) {
      canvas.setWidth(width);
      canvas.setHeight(height);
    }
    ink.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    ink.clearRect(0, 0, orbit.width(), orbit.height());
    ink.setLineCap("round");
    ink.setLineJoin("round");
    ink.setFont("600 12px system-ui, sans-serif");
    ink.setTextAlign("center");
    ink.setTextBaseline("middle");
    ink.beginPath();
  }

  Pen line(Vector3dc from, Vector3dc to) {
    return path(orbit.project(from, to));
  }

  Pen line(Point from, Point to) {
    return line(Cells.of(from), Cells.of(to));
  }

  /** Through places on the screen. */
  Pen path(List<? extends Vector2dc> points) {
    for (int i = 0; i < points.size(); i++) {
      if (i == 0) {
        ink.moveTo(points.get(i).x(), points.get(i).y());
      } else {
        ink.lineTo(points.get(i).x(), points.get(i).y());
      }
    }
    return this;
  }

  Pen edges(Box box) {
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 0; axis < 3; axis++) {
        if ((corner >> axis & 1) == 0 && box.size().on(axis) > 0) {
          line(Cells.corner(box, corner), Cells.corner(box, corner | 1 << axis));
        }
      }
    }
    return this;
  }

  Pen edges(Solid solid) {
    for (Face face : solid.faces()) {
      List<Point> corners = face.corners();
      for (int i = 0; i < corners.size(); i++) {
        line(corners.get(i), corners.get((i + 1) % corners.size()));
      }
    }
    return this;
  }

  /** A line with a head whose size is fixed on the screen. */
  Pen arrow(Vector3dc from, Vector3dc to) {
    List<Vector2d> ends = orbit.project(from, to);
    if (!ends.isEmpty() && ends.get(0).distance(ends.get(1)) > 0.01) {
      Vector2d tip = ends.get(1);
      Vector2d back = new Vector2d(ends.get(0)).sub(tip).normalize(7);
      path(ends)
          .path(
              List.of(
                  new Vector2d(back.y, -back.x).mul(0.6).add(back).add(tip),
                  tip,
                  new Vector2d(-back.y, back.x).mul(0.6).add(back).add(tip)));
    }
    return this;
  }

  Pen circle(Vector2dc at, double radius) {
    ink.moveTo(at.x() + radius, at.y());
    ink.arc(at.x(), at.y(), radius, 0, 2 * Math.PI, false);
    return this;
  }

  /** Strokes all that has been laid down, with its rim. */
  void stroke(int rgb, double width) {
    ink.setStrokeStyle(RIM);
    ink.setLineWidth(width + 2);
    ink.stroke();
    thin(rgb, width, 1);
  }

  void dashed(int rgb, double width) {
    dash(ink, 5);
    stroke(rgb, width);
    dash(ink, 0);
  }

  /** The same with no rim, and as see-through as is asked. */
  void thin(int rgb, double width, double opacity) {
    ink.setGlobalAlpha(opacity);
    ink.setStrokeStyle(Rgb.text(rgb));
    ink.setLineWidth(width);
    ink.stroke();
    ink.setGlobalAlpha(1);
    ink.beginPath();
  }

  /** Fills it, and keeps it for stroking. */
  Pen fill(int rgb, double opacity) {
    ink.setGlobalAlpha(opacity);
    ink.setFillStyle(Rgb.text(rgb));
    ink.fill();
    ink.setGlobalAlpha(1);
    return this;
  }

  void label(Vector3dc point, double raise, String text, int rgb) {
    Vector2d at = orbit.project(point);
    if (at != null) {
      label(at.sub(0, raise), text, rgb);
    }
  }

  void label(Vector2dc at, String text, int rgb) {
    double half = ink.measureText(text).getWidth() / 2 - 3;
    ink.setStrokeStyle(PLATE);
    ink.setLineWidth(18);
    path(List.of(new Vector2d(at).sub(half, 0), new Vector2d(at).add(half, 0)));
    ink.stroke();
    ink.beginPath();
    ink.setFillStyle(Rgb.text(rgb));
    ink.fillText(text, at.x(), at.y() + 0.5);
  }

  @JSBody(
      params = {"ink", "length"},
      script = "ink.setLineDash(length ? [length, length + 1] : []);")
  private static native void dash(CanvasRenderingContext2D ink, int length);
}
