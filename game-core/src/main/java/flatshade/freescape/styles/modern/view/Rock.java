package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;

/** A thrown rock, which rises from the hand to the sights and dwindles. */
final class Rock {
  private static final double SECONDS = 0.28;
  private static final double NEAR = 0.5;

  /** How far each corner is from its middle. */
  private static final double[] CORNERS = {1, 0.8, 1.05, 0.9, 0.72, 1, 0.85};

  /** A dark rim, the stone, and its lit side. */
  private static final int[] COATS = {Beams.RIM, 0x8C8478, 0xCFC6B4};

  private static final double[] COAT_SIZES = {1, 0.86, 0.52};

  private double left;

  void toss() {
    left = SECONDS;
  }

  void draw(FlatCamera view, double seconds, FlatMesh mesh) {
    double near = left * left / (SECONDS * SECONDS);
    for (int coat = 0; coat < COATS.length && left > 0; coat++) {
      double size = 0.02 + 0.2 * near;
      double lit = coat == 2 ? 0.2 * size : 0;
      double[] xyz = new double[3 * CORNERS.length];
      for (int i = 0; i < xyz.length; i++) {
        int corner = i / 3;
        double turn = 360.0 * corner / CORNERS.length + 200 * near;
        double reach = size * COAT_SIZES[coat] * CORNERS[corner];
        double right =
            (0.5 * near - lit + reach * Angle.sin(turn)) * view.halfHeight() / view.halfWidth();
        double up = 0.5 * Math.sqrt(near) - 1.4 * near + lit + reach * Angle.cos(turn);
        xyz[i] = view.pointAt(right, up, NEAR, i % 3);
      }
      mesh.onTop(2 + coat).colour(COATS[coat]).polygon(xyz);
    }
    left -= seconds;
  }
}
