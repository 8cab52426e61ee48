package flatshade.web.editor.view.hand;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * The editor's camera, which turns about a point. Screen places are in CSS pixels from the top
 * left.
 */
public final class Orbit {
  private static final double FIRST_YAW = 20;
  private static final double FIRST_PITCH = 48;
  private static final double LOWEST_PITCH = 4;
  private static final double NEAREST = 3;
  private static final double FARTHEST = 1500;
  private static final double FRAME_MARGIN = 1.12;

  /** Lines are cut off this far in front of the eye. */
  private static final double NEAR = 0.2;

  /** Where it is. Angles are in degrees: the heading, and how far it looks down. */
  public record Stand(Vector3dc focus, double yaw, double pitch, double distance) {}

  private final Matrix4d toClip = new Matrix4d();
  private final Matrix4d toWorld = new Matrix4d();
  private Stand stand = new Stand(new Vector3d(), FIRST_YAW, FIRST_PITCH, 40);
  private Stand beforeOverhead = stand;
  private double width = 1;
  private double height = 1;
  private double tangent = 0.3;
  private int version;

  public Orbit() {
    moveTo(stand);
  }

  public Stand stand() {
    return stand;
  }

  /** Grows whenever what it shows changes. */
  public int version() {
    return version;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  /** Sets the picture's size, and the tangent of half its height. */
  public void fit(double newWidth, double newHeight, double newTangent) {
    if (newWidth != width || newHeight != height || newTangent != tangent) {
      width = newWidth;
      height = newHeight;
      tangent = newTangent;
      moveTo(stand);
    }
  }

  public void moveTo(Stand next) {
    stand = next;
    version++;
    Vector3d eye = eye();
    toWorld.identity().translate(eye).mul(rotation());
    toClip
        .identity()
        .perspectiveLH(2 * Math.atan(tangent), width / height, NEAR, 4 * FARTHEST)
        .mul(new Matrix4d(toWorld).invertAffine());
  }

  /** Its columns are right, up and ahead. */
  private Matrix4d rotation() {
    return new Matrix4d().rotateY(Math.toRadians(stand.yaw)).rotateX(Math.toRadians(stand.pitch));
  }

  public Vector3d eye() {
    return rotation().transformDirection(new Vector3d(0, 0, -stand.distance)).add(stand.focus);
  }

  /** The point of the compass that is nearest to its heading. */
  public Direction ahead() {
    return Placement.COMPASS.get(Numbers.round(stand.yaw / Placement.QUARTER_TURN) & 3);
  }

  Ray ray(double x, double y) {
    Vector3d way =
        new Vector3d((2 * x - width) / height * tangent, (1 - 2 * y / height) * tangent, 1);
    return new Ray(eye(), toWorld.transformDirection(way).normalize());
  }

  /** Null for a point behind the eye. */
  public @Nullable Vector2d project(Vector3dc point) {
    Vector4d clip = toClip.transform(new Vector4d(point, 1));
    return clip.w < NEAR ? null : onScreen(clip);
  }

  /** The two ends of as much of a line as is in front of the eye; none if it is all behind. */
  public List<Vector2d> project(Vector3dc from, Vector3dc to) {
    Vector4d one = toClip.transform(new Vector4d(from, 1));
    Vector4d other = toClip.transform(new Vector4d(to, 1));
    if (one.w < NEAR && other.w < NEAR) {
      return List.of();
    } else if (one.w < NEAR) {
      one.lerp(other, (NEAR - one.w) / (other.w - one.w));
    } else if (other.w < NEAR) {
      other.lerp(one, (NEAR - other.w) / (one.w - other.w));
    }
    return List.of(onScreen(one), onScreen(other));
  }

  private Vector2d onScreen(Vector4d clip) {
    return new Vector2d((1 + clip.x / clip.w) * width / 2, (1 - clip.y / clip.w) * height / 2);
  }

  /** How many pixels a cell takes up at a point. */
  public double scaleAt(Vector3dc point) {
    return height / (2 * tangent * Math.max(NEAR, toClip.transform(new Vector4d(point, 1)).w));
  }

  /** Turns about a point, which keeps its place on the screen. */
  void turn(Vector3dc pivot, double right, double down) {
    Vector3d offset =
        rotation().transpose3x3().transformDirection(new Vector3d(stand.focus).sub(pivot));
    stand =
        new Stand(
            stand.focus,
            Angle.wrap(stand.yaw + right),
            Numbers.clamp(stand.pitch + down, LOWEST_PITCH, 90),
            stand.distance);
    lookAt(rotation().transformDirection(offset).add(pivot));
  }

  /** Goes towards a point, which keeps its place on the screen, or away if the factor is over 1. */
  void zoom(Vector3dc point, double factor) {
    double distance = Numbers.clamp(stand.distance * factor, NEAREST, FARTHEST);
    moveTo(
        new Stand(
            new Vector3d(point).lerp(stand.focus, distance / stand.distance),
            stand.yaw,
            stand.pitch,
            distance));
  }

  /** Slides level until a point is at a place on the screen. */
  void hold(Vector3dc point, double x, double y) {
    Vector3d under = ray(x, y).cross(point, 1);
    if (under != null) {
      lookAt(new Vector3d(point).sub(under).add(stand.focus));
    }
  }

  public void lookAt(Vector3dc point) {
    moveTo(new Stand(new Vector3d(point), stand.yaw, stand.pitch, stand.distance));
  }

  /** Looks at a point only if it is off the screen or near an edge. */
  void keepInView(Vector3dc point) {
    Vector2d at = project(point);
    if (at == null || Math.abs(at.x / width - 0.5) > 0.46 || Math.abs(at.y / height - 0.5) > 0.46) {
      lookAt(point);
    }
  }

  /** Comes as near as shows the whole of a box, with as much room on each side of it. */
  public void frame(Box box, double leastDistance) {
    Vector3d middle = Cells.of(Boxes.middle(box));
    Matrix4d toView = rotation().transpose3x3();
    Vector2d slopes = new Vector2d(width / height, 1).mul(tangent / FRAME_MARGIN);
    // Each side of the view is a plane, pushed in until it meets a corner.
    Vector2d low = new Vector2d(Double.POSITIVE_INFINITY);
    Vector2d high = new Vector2d(Double.NEGATIVE_INFINITY);
    for (int i = 0; i < 8; i++) {
      Vector3d corner = toView.transformDirection(Cells.of(Cells.corner(box, i)).sub(middle));
      low.min(new Vector2d(corner.x, corner.y).fma(corner.z, slopes));
      high.max(new Vector2d(corner.x, corner.y).fma(-corner.z, slopes));
    }
    Vector2d needed = new Vector2d(high).sub(low).div(slopes).div(2);
    Vector2d centre = low.add(high).div(2);
    Vector3d focus = rotation().transformDirection(new Vector3d(centre, 0)).add(middle);
    moveTo(
        new Stand(
            focus,
            stand.yaw,
            stand.pitch,
            Numbers.clamp(Math.max(needed.x, needed.y), leastDistance, FARTHEST)));
  }

  void startOver(Box box) {
    stand = new Stand(stand.focus, FIRST_YAW, FIRST_PITCH, stand.distance);
    frame(box, NEAREST);
  }

  public boolean isOverhead() {
    return stand.pitch == 90;
  }

  /** Looks straight down with north at the top, or goes back to the angle that it had. */
  void toggleOverhead() {
    Stand before = beforeOverhead;
    if (isOverhead()) {
      moveTo(new Stand(stand.focus, before.yaw, before.pitch, stand.distance));
    } else {
      beforeOverhead = stand;
      moveTo(new Stand(stand.focus, 0, 90, stand.distance));
    }
  }
}
