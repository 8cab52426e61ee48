package flatshade.web.editor.view.hand;

import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** Two fingers, which slide, zoom and twist the camera at once. */
final class Pinch {
  private final Orbit orbit;
  private final Vector3dc held;
  private Vector2d span;

  Pinch(Orbit orbit, Picker picker, Vector2dc one, Vector2dc other) {
    this.orbit = orbit;
    held = picker.anchor((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
    span = new Vector2d(other).sub(one);
  }

  void move(Vector2dc one, Vector2dc other) {
    Vector2d now = new Vector2d(other).sub(one);
    if (now.length() > 0 && span.length() > 0) {
      orbit.zoom(held, span.length() / now.length());
      orbit.turn(held, -Math.toDegrees(span.angle(now)), 0);
    }
    orbit.hold(held, (one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
    span = now;
  }
}
