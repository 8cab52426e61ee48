package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.stackmates.ai.paths.Gait;
import flatshade.stackmates.ai.paths.Pathfinder;
import flatshade.stackmates.ai.paths.WalkGrid;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Structure;
import java.util.ArrayList;
import java.util.List;

/** The arena as bodies of each size find it, shared by every team. All of it is a cache. */
final class RouteFinders {
  /** Surveying a little each tick keeps the cost out of both the start and the first long route. */
  private static final int CELLS_A_TICK = 12;

  private static final double PAD_HALF_WIDTH = 1;

  private record Size(double radius, double height, Pathfinder finder) {}

  private final Match match;
  private final List<Size> sizes = new ArrayList<>();
  private int surveyedTick = -1;
  private int buildings;

  RouteFinders(Match match) {
    this.match = match;
  }

  /** Catches up with the arena. Call it before asking for a way. */
  void refresh() {
    int standing = fingerprintOfBuildings();
    for (int i = 0; i < sizes.size(); i++) {
      WalkGrid grid = sizes.get(i).finder().grid();
      grid.refresh(surveyedTick == match.ticks ? 0 : CELLS_A_TICK / (i + 1));
      if (standing != buildings) {
        avoidBuildings(grid);
      }
    }
    buildings = standing;
    surveyedTick = match.ticks;
  }

  /** A count would not do, since a restored match may have as many buildings in other places. */
  private int fingerprintOfBuildings() {
    int sum = 0;
    for (int i = 0; i < match.structures.size(); i++) {
      Structure building = match.structures.get(i);
      sum =
          Rng.mix(
              Rng.mix(sum + Numbers.round(building.x * 64)) + Numbers.round(building.z * 64) + 1);
    }
    return sum;
  }

  private void avoidBuildings(WalkGrid grid) {
    grid.avoidNothing();
    for (Pad pad : match.pads) {
      grid.avoid(pad.x, pad.z, PAD_HALF_WIDTH);
    }
    for (Structure building : match.structures) {
      grid.avoid(building.x, building.z, building.radius);
    }
  }

  Pathfinder of(Actor body) {
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i).radius() == body.radius && sizes.get(i).height() == body.height) {
        return sizes.get(i).finder();
      }
    }
    WalkGrid grid =
        new WalkGrid(
            match.terrain(),
            new Gait(body.radius * Terrain.BOX_SHARE, body.height, Measures.STEP_HEIGHT));
    avoidBuildings(grid);
    Pathfinder finder = new Pathfinder(grid, match.lineup.seed());
    sizes.add(new Size(body.radius, body.height, finder));
    return finder;
  }
}
