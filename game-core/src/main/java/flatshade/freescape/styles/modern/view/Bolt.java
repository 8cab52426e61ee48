package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Rng;

/** A stroke of lightning, from high in the sky to the horizon, behind every object. */
final class Bolt {
  private static final double SECONDS = 0.3;
  private static final int JOINTS = 10;

  /** In cells. It is further off than an area is across. */
  private static final double DISTANCE = 220;

  private static final double HEIGHT = 140;

  private double left;
  private double heading;

  void strike(double towards) {
    left = SECONDS;
    heading = towards;
  }

  void draw(FlatCamera view, double seconds, FlatMesh mesh) {
    for (int joint = 0; joint < JOINTS && left > 0; joint++) {
      double from = heading + lean(joint);
      double to = heading + lean(joint + 1);
      mesh.layer(0)
          .colour(Beams.CORE)
          .line(
              view.eye(0) + DISTANCE * Angle.sin(from),
              view.eye(1) + HEIGHT * joint / JOINTS,
              view.eye(2) + DISTANCE * Angle.cos(from),
              view.eye(0) + DISTANCE * Angle.sin(to),
              view.eye(1) + HEIGHT * (joint + 1) / JOINTS,
              view.eye(2) + DISTANCE * Angle.cos(to),
              1 + 0.2f * joint);
    }
    left -= seconds;
  }

  /** In degrees. */
  private double lean(int joint) {
    return (Rng.mix(joint + (int) heading) & 15) * (joint % 2 == 0 ? 0.12 : -0.12);
  }
}
