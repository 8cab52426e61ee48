package flatshade.stackmates.bots;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.match.Structure;
import flatshade.stackmates.paths.Gait;
import flatshade.stackmates.paths.Pathfinder;
import flatshade.stackmates.paths.Survey;
import flatshade.stackmates.tables.Balance;
import java.util.ArrayList;
import java.util.List;

/** The arena as bodies of each size find it, shared by every team. All of it is a cache. */
final class Ways {
  /** Surveying a little each tick keeps the cost out of both the start and the first long route. */
  private static final int CELLS_A_TICK = 12;

  private static final double PAD_HALF_WIDTH = 1;

  private record Size(double radius, double height, Pathfinder finder) {}

  private final Match match;
  private final List<Size> sizes = new ArrayList<>();
  private int surveyedTick = -1;
  private int buildings;

  Ways(Match match) {
    this.match = match;
  }

  /** Catches up with the arena. Call it before asking for a way. */
  void refresh() {
    int standing = fingerprintOfBuildings();
    for (int i = 0; i < sizes.size(); i++) {
      Survey survey = sizes.get(i).finder().survey();
      survey.refresh(surveyedTick == match.ticks() ? 0 : CELLS_A_TICK / (i + 1));
      if (standing != buildings) {
        avoidBuildings(survey);
      }
    }
    buildings = standing;
    surveyedTick = match.ticks();
  }

  /** A count would not do, since a restored match may have as many buildings in other places. */
  private int fingerprintOfBuildings() {
    int sum = 0;
    for (int i = 0; i < match.structures().size(); i++) {
      Structure building = match.structures().get(i);
      sum =
          Rng.mix(
              Rng.mix(sum + Numbers.round(building.x() * 64))
                  + Numbers.round(building.z() * 64)
                  + 1);
    }
    return sum;
  }

  private void avoidBuildings(Survey survey) {
    survey.avoidNothing();
    for (Pad pad : match.pads()) {
      survey.avoid(pad.x(), pad.z(), PAD_HALF_WIDTH);
    }
    for (Structure building : match.structures()) {
      survey.avoid(building.x(), building.z(), building.radius());
    }
  }

  Pathfinder of(Actor body) {
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i).radius() == body.radius() && sizes.get(i).height() == body.height()) {
        return sizes.get(i).finder();
      }
    }
    Survey survey =
        new Survey(
            match.terrain(),
            new Gait(body.radius() * Terrain.BOX_SHARE, body.height(), Balance.STEP_HEIGHT));
    avoidBuildings(survey);
    Pathfinder finder = new Pathfinder(survey, match.lineup().seed());
    sizes.add(new Size(body.radius(), body.height(), finder));
    return finder;
  }
}
