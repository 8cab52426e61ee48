package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Rng;
import flatshade.engine.world.Sky;

/**
 * One of a range of hills, in degrees. Every look draws the same skyline.
 *
 * @param reach how far its foot spreads to either side
 * @param ridge the heading at which the line between its two faces meets the horizon
 */
record Peak(double heading, double height, double reach, double ridge) {
  static Peak of(Sky.Hills hills, int index, Rng random) {
    double spacing = 360.0 / hills.count();
    double heading = (index + random.between(-0.3, 0.3)) * spacing;
    double height = hills.height() * random.between(0.45, 1);
    double reach = Math.min(70, spacing * random.between(0.7, 1.1));
    return new Peak(heading, height, reach, heading + reach * random.between(-0.1, 0.35));
  }
}
