package flatshade.stackmates.bots;

import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.paths.Gait;
import flatshade.stackmates.paths.Pathfinder;
import flatshade.stackmates.paths.Survey;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.VehicleType;

/** The arena as walkers and vehicles find it, shared by every team of a match. */
final class Ways {
  /** Surveying a little each tick keeps the cost out of both the start and the first long route. */
  private static final int CELLS_A_TICK = 12;

  private static final double PAD_HALF_WIDTH = 1;

  private final Match match;
  private final Pathfinder onFoot;
  private final Pathfinder driving;
  private int refreshedTick = -1;
  private int structuresKnown;

  Ways(Match match) {
    this.match = match;
    double widest = 0;
    double tallest = 0;
    for (VehicleType type : VehicleType.ALL) {
      widest = Math.max(widest, type.radius());
      tallest = Math.max(tallest, type.height());
    }
    onFoot = pathfinder(match, Unit.RADIUS, Unit.HEIGHT);
    driving = pathfinder(match, widest, tallest);
  }

  private static Pathfinder pathfinder(Match match, double radius, double height) {
    Gait gait = new Gait(radius * Terrain.BOX_SHARE, height, Balance.STEP_HEIGHT);
    Survey survey = new Survey(match.terrain(), gait);
    for (Pad pad : match.pads()) {
      survey.avoid(pad.x(), pad.z(), PAD_HALF_WIDTH);
    }
    return new Pathfinder(survey, match.lineup().seed());
  }

  void refresh() {
    if (refreshedTick == match.ticks()) {
      return;
    }
    refreshedTick = match.ticks();
    onFoot.survey().refresh(CELLS_A_TICK);
    driving.survey().refresh(CELLS_A_TICK / 3);
    while (structuresKnown < match.structures().size()) {
      Structure structure = match.structures().get(structuresKnown++);
      onFoot.survey().avoid(structure.x(), structure.z(), structure.radius());
      driving.survey().avoid(structure.x(), structure.z(), structure.radius());
    }
  }

  Pathfinder of(Actor body) {
    return body instanceof Unit ? onFoot : driving;
  }
}
