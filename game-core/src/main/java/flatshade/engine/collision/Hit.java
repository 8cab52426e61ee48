package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a sweep or a ray stopped. The caller owns it and reuses it, so queries allocate nothing.
 */
public final class Hit {
  /** How much of the move was made, from 0 to 1. */
  public double fraction = 1;

  /** The surface's outward normal. */
  public double normalX;

  public double normalY;
  public double normalZ;

  @Nullable LiveItem item;

  /** What was hit; ask only after a query that said something was. */
  public LiveItem item() {
    return Objects.requireNonNull(item);
  }

  void clear() {
    item = null;
    set(1, 0, 0, 0);
  }

  void set(double newFraction, double x, double y, double z) {
    fraction = newFraction;
    normalX = x;
    normalY = y;
    normalZ = z;
  }
}
