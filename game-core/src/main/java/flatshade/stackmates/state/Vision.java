package flatshade.stackmates.state;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.content.TeamColour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What each side can see: a coarse map, a bit for each square, redrawn several times a second. */
public final class Vision {
  private static final int SQUARES = Integer.SIZE;
  private static final int REDRAW_TICKS = 10;

  private final MatchState match;
  private final Bounds bounds;
  private final double squaresPerCell;
  private final int[][] rowsBySide = new int[TeamColour.ALL.size()][SQUARES];
  @Cache private final List<Entity> nearby = new ArrayList<>();

  Vision(MatchState match, Bounds bounds) {
    this.match = match;
    this.bounds = bounds;
    squaresPerCell = SQUARES / Math.max(bounds.width(), bounds.depth());
  }

  public void tick() {
    if (match.ticks % REDRAW_TICKS != 0) {
      return;
    }
    for (int[] rows : rowsBySide) {
      Arrays.fill(rows, 0);
    }
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      reveal(unit, unit.unitClass.sight());
    }
    for (int i = 0; i < match.structures.size(); i++) {
      if (match.structures.get(i).alive()) {
        reveal(match.structures.get(i), match.balance.baseSight);
      }
    }
  }

  private void reveal(Actor viewer, double range) {
    int[] rows = rowsBySide[viewer.team.side()];
    int lastRow = square(viewer.z + range - bounds.south());
    for (int row = square(viewer.z - range - bounds.south()); row <= lastRow; row++) {
      double dz = (row + 0.5) / squaresPerCell + bounds.south() - viewer.z;
      if (Math.abs(dz) < range) {
        double halfWidth = Math.sqrt(range * range - dz * dz);
        int first = square(viewer.x - halfWidth - bounds.west());
        int last = square(viewer.x + halfWidth - bounds.west());
        rows[row] |= (-1 << first) & (-1 >>> (SQUARES - 1 - last));
      }
    }
  }

  private int square(double cells) {
    return (int) Numbers.clamp(cells * squaresPerCell, 0.0, SQUARES - 1.0);
  }

  boolean sees(Team team, double x, double z) {
    int row = rowsBySide[team.side()][square(z - bounds.south())];
    return match.overtime || (row >>> square(x - bounds.west()) & 1) != 0;
  }

  boolean sees(Team team, Entity entity) {
    if (entity instanceof Structure
        || entity instanceof Stack
        || entity instanceof Token
        || (entity instanceof Actor actor && !actor.isEnemyOf(team))) {
      return true;
    }
    if (entity instanceof Unit unit && unit.cloaked) {
      return isNoticed(unit, team);
    }
    return sees(team, entity.x, entity.z);
  }

  private boolean isNoticed(Unit cloaked, Team team) {
    match.grid.search(cloaked.x, cloaked.z, match.balance.cloakSeenWithin, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor && !actor.isEnemyOf(team)) {
        return true;
      }
    }
    return false;
  }

  void sync(MatchLedger ledger) {
    for (int side = 0; side < match.teams.size(); side++) {
      ledger.numbers("sight", rowsBySide[side]);
    }
  }
}
