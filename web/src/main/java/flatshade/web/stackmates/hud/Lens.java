package flatshade.web.stackmates.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Camera;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.view.MatchView;
import flatshade.web.dom.El;
import org.joml.Vector3f;

/** Finds where a place in the arena is in one view, and pins elements there. */
final class Lens {
  final Camera camera;
  private final MatchView view;
  private final Vector3f point = new Vector3f();
  private double width;
  private double height;

  Lens(MatchView view, Camera camera) {
    this.view = view;
    this.camera = camera;
  }

  /** The view's size in CSS pixels. */
  void resize(double newWidth, double newHeight) {
    width = newWidth;
    height = newHeight;
  }

  /** Looks at a place, and says whether it is in view. */
  boolean find(double x, double y, double z) {
    return camera.project((float) x, (float) y, (float) z, point);
  }

  /** The same for a point some way above an entity's feet, as it is drawn in this frame. */
  boolean find(Entity entity, double above) {
    view.position(entity, point);
    return find(point.x, point.y + above, point.z);
  }

  /** How far across the view the place last looked at is, from 0 to 1. */
  double across() {
    return point.x;
  }

  /** How far down the view the place last looked at is, from 0 to 1. */
  double depth() {
    return point.y;
  }

  void lowerTo(double depth) {
    point.y = Math.max(point.y, (float) depth);
  }

  /** Moves an element to the place last looked at. */
  void pin(El element) {
    pin(element, point.x, point.y);
  }

  /**
   * Moves an element towards the place last looked at, as far as a margin that keeps it clear of
   * the HUD, and returns the direction in degrees clockwise from up.
   */
  int pinAtEdge(El element) {
    double right = point.x - 0.5;
    double down = point.y - 0.5;
    double overshoot = Math.max(Math.abs(right) / 0.36, Math.abs(down) / 0.27);
    pin(element, 0.5 + right / overshoot, 0.5 + down / overshoot);
    return Numbers.round(Angle.heading(right * width, -down * height));
  }

  private void pin(El element, double x, double y) {
    element.variable("--x", Numbers.round(x * width)).variable("--y", Numbers.round(y * height));
  }
}
