package flatshade.web.stackmates.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.state.Entity;

/** Finds where a place in the arena is in one view, and pins elements there. */
public final class Lens {
  final Camera camera;
  private final MatchView view;
  private final Vec3 point = new Vec3();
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
    return camera.project(point.set((float) x, (float) y, (float) z));
  }

  /** The same for a point some way above an entity's feet, as it is drawn in this frame. */
  public boolean find(Entity entity, double above) {
    point.set(view.position(entity)).y += (float) above;
    return camera.project(point);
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

  /** Moves a pin to the place last looked at. */
  public void pin(Pin pin) {
    pin.move(Numbers.round(point.x * width), Numbers.round(point.y * height));
  }

  /**
   * Moves a pin towards the place last looked at, as far as a margin that keeps it clear of the
   * HUD, and returns the direction in degrees clockwise from up.
   */
  int pinAtEdge(Pin pin) {
    double right = point.x - 0.5;
    double down = point.y - 0.5;
    // A tall view has its HUD in rows above and below.
    double reachDown = height > width ? 0.19 : 0.27;
    double overshoot = Math.max(Math.abs(right) / 0.36, Math.abs(down) / reachDown);
    point.set((float) (0.5 + right / overshoot), (float) (0.5 + down / overshoot), 0);
    pin(pin);
    return Numbers.round(Angle.heading(right * width, -down * height));
  }
}
