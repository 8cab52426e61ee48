package flatshade.web.editor.work;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.StuckMeter;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has bots play a world, and notes where they went. */
final class BotTrial {
  /** An unbroken stretch of one unit's way. */
  record Walk(int seat, List<Point> points) {}

  /**
   * @param winners seats, from 0
   * @param stuckShare as the jar's {@code match} measures it
   */
  record Game(
      List<Integer> winners,
      int seconds,
      String verdict,
      double stuckShare,
      List<Walk> walks,
      List<Point> stuck,
      List<Point> falls) {}

  private static final int SAMPLE_TICKS = 15;

  /** In cells: a shorter move is not worth a point, and a longer one was not walked. */
  private static final double SHORTEST_STEP = 0.75;

  private static final double LONGEST_STEP = 5;

  private final World world;
  private final Setup setup;

  BotTrial(World world, Setup setup) {
    this.world = world;
    this.setup = setup;
  }

  Game play(int seed) {
    Stackmates game = Stackmates.start(setup.with("seed", seed), world);
    Match match = game.match();
    Map<Unit, Walk> underWay = new LinkedHashMap<>();
    List<Walk> walks = new ArrayList<>();
    List<Point> stuck = new ArrayList<>();
    List<Point> falls = new ArrayList<>();
    StuckMeter meter = new StuckMeter(unit -> stuck.add(point(unit.x, unit.y, unit.z)));
    while (!game.ended()) {
      game.tick(List.of());
      meter.watch(match);
      for (Event event : match.events) {
        if (event instanceof Event.Splashed splash && isUnit(match, splash.entity())) {
          falls.add(point(splash.at().x(), splash.at().y(), splash.at().z()));
        }
      }
      if (match.ticks % SAMPLE_TICKS == 0) {
        match.units.forEach(unit -> follow(unit, underWay, walks));
      }
    }
    walks.removeIf(walk -> walk.points().size() < 2);
    List<Integer> winners = new ArrayList<>();
    match.winners.forEach(team -> winners.add(team.index));
    return new Game(
        winners,
        match.ticks / Match.TICKS_PER_SECOND,
        game.verdict(),
        meter.share(),
        walks,
        stuck,
        falls);
  }

  private static void follow(Unit unit, Map<Unit, Walk> underWay, List<Walk> walks) {
    Walk walk = underWay.get(unit);
    Point last = walk == null ? Point.ZERO : walk.points().get(walk.points().size() - 1);
    double step = unit.distanceTo(Point.inCells(last.x()), Point.inCells(last.z()));
    if (walk == null || step > LONGEST_STEP) {
      walk = new Walk(unit.team.index, new ArrayList<>());
      underWay.put(unit, walk);
      walks.add(walk);
    } else if (step < SHORTEST_STEP) {
      return;
    }
    walk.points().add(point(unit.x, unit.y, unit.z));
  }

  private static boolean isUnit(Match match, int id) {
    for (Unit unit : match.units) {
      if (unit.id == id) {
        return true;
      }
    }
    return false;
  }

  private static Point point(double x, double y, double z) {
    return new Point(
        Numbers.round(x * Point.CELL),
        Numbers.round(y * Point.CELL),
        Numbers.round(z * Point.CELL));
  }
}
