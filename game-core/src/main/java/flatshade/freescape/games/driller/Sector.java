package flatshade.freescape.games.driller;

import flatshade.engine.state.Ledger;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;

/** An area with a pocket of gas under it, and perhaps a rig on it. Lengths are in cells. */
public final class Sector {
  static final int SAFE_PERCENT = 50;

  /** In thousands of cubic feet. Each game deals these round the sectors from a random start. */
  private static final int[] YIELDS = {
    49, 36, 66, 44, 56, 62, 99, 63, 43, 46, 26, 78, 10, 35, 87, 84, 55, 12
  };

  private final int areaId;
  private final int gasX;
  private final int gasZ;
  private final int radius;
  private final int yield;

  private boolean hasRig;
  private int rigX;
  private int rigY;
  private int rigZ;

  Sector(int areaId, Row gas, int seed) {
    this.areaId = areaId;
    gasX = gas.whole(0, 0, 255);
    gasZ = gas.whole(1, 0, 255);
    radius = gas.whole(2, 0, 255);
    int dealt = YIELDS[Math.floorMod((seed & 15) + areaId - 1, YIELDS.length)];
    this.yield = gas.values().size() > 3 ? gas.whole(3, 1, 999) : dealt;
  }

  public int areaId() {
    return areaId;
  }

  public boolean hasRig() {
    return hasRig;
  }

  /** The lowest corner of the rig's box, in world units. */
  public Point rigCorner() {
    return Point.cells(rigX, rigY, rigZ);
  }

  /** How much of the gas the rig taps; 0 with no rig. */
  public int percent() {
    return hasRig ? percentAt(rigX, rigZ) : 0;
  }

  /** Whether a rig on a site would make the sector safe. */
  public boolean safeAt(RigSite site) {
    return percentAt(site.x(), site.z()) >= SAFE_PERCENT;
  }

  public int gasX() {
    return gasX;
  }

  public int gasZ() {
    return gasZ;
  }

  private int percentAt(int x, int z) {
    int distance = Math.abs(gasX - x - RigSite.WIDTH / 2) + Math.abs(gasZ - z - RigSite.WIDTH / 2);
    return radius > 0 ? Math.max(0, 100 - 100 * distance / radius) : 0;
  }

  public boolean safe() {
    return percent() >= SAFE_PERCENT;
  }

  /** The whole pocket, which the player learns of by striking it. */
  public int cubicFeet() {
    return 1000 * this.yield;
  }

  int score() {
    return 10 * percent() * this.yield;
  }

  void placeRig(RigSite site) {
    hasRig = true;
    rigX = site.x();
    rigY = site.y();
    rigZ = site.z();
  }

  void removeRig() {
    hasRig = false;
  }

  void sync(Ledger ledger) {
    hasRig = ledger.flag("rig." + areaId, hasRig);
    if (hasRig) {
      rigX = ledger.entry("rig-x." + areaId, rigX, 0, 127);
      rigY = ledger.entry("rig-y." + areaId, rigY, -100_000, 100_000);
      rigZ = ledger.entry("rig-z." + areaId, rigZ, 0, 127);
    }
  }
}
