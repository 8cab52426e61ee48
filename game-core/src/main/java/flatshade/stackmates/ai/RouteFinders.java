package flatshade.stackmates.ai;

import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.ai.paths.Clutter;
import flatshade.stackmates.ai.paths.Gait;
import flatshade.stackmates.ai.paths.Ration;
import flatshade.stackmates.ai.paths.Wayfinder;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import java.util.ArrayList;
import java.util.List;

/** The arena as bodies of each size find it, and each tick's ration of searching, for all teams. */
final class RouteFinders {
  /** Surveying a little each tick keeps the cost out of both the start and the first long route. */
  private static final int CELLS_A_TICK = 12;

  /** No search is begun in a tick that has already taken this many steps. */
  private static final int STEPS_A_TICK = Wayfinder.MOST_PLACES;

  private static final double PAD_HALF_WIDTH = 1;
  private static final double PAD_HEIGHT = 2;

  /** Something to walk round. */
  private record Obstacle(double x, double y, double z, double half, double height) {
    boolean isAt(Position thing) {
      return x == thing.x && y == thing.y && z == thing.z;
    }
  }

  /** The tick from which bodies of one size may search the whole arena, charted by then. */
  private record Charting(double radius, double height, int readyTick) {}

  private final Match match;
  private final List<Charting> chartings = new ArrayList<>();
  @Cache private final List<Size> sizes = new ArrayList<>();
  @Cache private final List<Obstacle> obstacles = new ArrayList<>();
  @Cache private final List<Actor> buildings = new ArrayList<>();
  @Cache private int surveyedTick = -1;
  @Cache private int steps;

  RouteFinders(Match match) {
    this.match = match;
  }

  /** Catches up with the arena. Call it each tick, before asking for a way. */
  void refresh() {
    steps = 0;
    if (surveyedTick == match.ticks) {
      return;
    }
    boolean changed = noteObstacles();
    for (int i = 0; i < sizes.size(); i++) {
      Size size = sizes.get(i);
      size.finder.refresh(CELLS_A_TICK / (i + 1));
      if (size.readyTick() != Integer.MAX_VALUE) {
        size.finder.chartNext();
      }
      if (changed) {
        markClutter(size.finder.grid().clutter);
      }
    }
    surveyedTick = match.ticks;
  }

  /** True if the pads, buildings and lasting stacks are not where they were last marked. */
  private boolean noteObstacles() {
    List<Pad> pads = match.pads;
    buildings.clear();
    buildings.addAll(match.structures);
    if (!match.mode().stacksCrumble()) {
      buildings.addAll(match.stacks);
    }
    boolean same = pads.size() + buildings.size() == obstacles.size();
    for (int i = 0; same && i < pads.size(); i++) {
      same = obstacles.get(i).isAt(pads.get(i));
    }
    for (int i = 0; same && i < buildings.size(); i++) {
      Obstacle known = obstacles.get(pads.size() + i);
      Actor building = buildings.get(i);
      same =
          known.isAt(building) && known.half == building.radius && known.height == building.height;
    }
    if (!same) {
      obstacles.clear();
      for (Pad pad : pads) {
        obstacles.add(new Obstacle(pad.x, pad.y, pad.z, PAD_HALF_WIDTH, PAD_HEIGHT));
      }
      for (Actor each : buildings) {
        obstacles.add(new Obstacle(each.x, each.y, each.z, each.radius, each.height));
      }
    }
    return !same;
  }

  private void markClutter(Clutter clutter) {
    clutter.clear();
    for (Obstacle each : obstacles) {
      clutter.add(each.x, each.y, each.z, each.half, each.height);
    }
  }

  Wayfinder of(Actor body) {
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i).radius == body.radius
          && sizes.get(i).height == body.height
          && sizes.get(i).floats == body.floats()) {
        return sizes.get(i).finder;
      }
    }
    Size size = new Size(body.radius, body.height, body.floats());
    markClutter(size.finder.grid().clutter);
    sizes.add(size);
    return size.finder;
  }

  void sync(Ledger ledger) {
    // A restored match may be on the same tick, in another state.
    surveyedTick = -1;
    ledger.list(
        "chartings",
        chartings,
        new Charting(0, 0, 0),
        each ->
            new Charting(
                ledger.exact("radius", each.radius()),
                ledger.exact("height", each.height()),
                ledger.count("ready-tick", each.readyTick())));
  }

  private final class Size implements Ration {
    final double radius;
    final double height;
    final boolean floats;
    final Wayfinder finder;

    Size(double radius, double height, boolean floats) {
      this.floats = floats;
      this.radius = radius;
      this.height = height;
      Gait gait = new Gait(radius * Terrain.BOX_SHARE, height, Measures.STEP_HEIGHT);
      finder =
          new Wayfinder(
              floats ? match.terrain.afloat() : match.terrain, gait, match.lineup.seed(), this);
    }

    int readyTick() {
      for (int i = 0; i < chartings.size(); i++) {
        if (chartings.get(i).radius() == radius && chartings.get(i).height() == height) {
          return chartings.get(i).readyTick();
        }
      }
      return Integer.MAX_VALUE;
    }

    @Override
    public boolean allows() {
      return steps < STEPS_A_TICK;
    }

    @Override
    public void spend(int more) {
      steps += more;
    }

    @Override
    public boolean isCharted() {
      return match.ticks >= readyTick();
    }

    @Override
    public void orderChart() {
      if (readyTick() == Integer.MAX_VALUE) {
        chartings.add(new Charting(radius, height, match.ticks + finder.squares()));
      }
    }
  }
}
