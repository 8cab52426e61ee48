package flatshade.stackmates.ai.paths;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Searches stay within their bounds, and answer the same whatever has been cached. */
class WayfinderTest {
  private static final Gait GAIT = new Gait(0.36, 1.4, 0.55);
  private static final Agility TROOPER = new Agility(1.3, 6, 32);
  private static final String FIELD = "box at 0 -1 0 size 256 1 256\n";

  private static final class Meter implements Ration {
    int steps;
    boolean charted = true;
    boolean ordered;
    boolean allows = true;

    @Override
    public boolean allows() {
      return allows;
    }

    @Override
    public void spend(int more) {
      steps += more;
    }

    @Override
    public boolean isCharted() {
      return charted;
    }

    @Override
    public void orderChart() {
      ordered = true;
    }
  }

  private final Meter meter = new Meter();
  private final Route route = new Route();

  private static Terrain terrain(int side, String solids) {
    String text = "flatshade 1; rules stackmates; area a {\n" + solids + "\nentrance e at 1 0 1 }";
    return new Terrain(
        new WorldState(WorldText.parse("a.world", text)), new Bounds(0, side, 0, side, -1, 20));
  }

  private static Body at(double x, double z) {
    return new Body(0, 0).moveTo(x, 0, z);
  }

  @Test
  void aWayThatEndsInRangeButUnderACliffLeadsOnToTheRamp() {
    String solids =
        """
        box at 0 -1 0 size 40 1 40
        box at 20 0 0 size 20 4 40
        ramp at 12 0 20 size 8 4 4 towards east
        """;
    Wayfinder finder = new Wayfinder(terrain(40, solids), GAIT, 0, meter);
    Body goal = new Body(0, 0).moveTo(26, 4, 10);

    route.update(finder, at(19.5, 10), goal, 11, TROOPER, 0);
    route.update(finder, at(19.5, 10), goal, 11, TROOPER, 1);

    assertThat(route.reaches()).isTrue();
    assertThat(route.x()).isLessThan(20);
    assertThat(route.z()).isGreaterThan(12);
  }

  @Test
  void aWallAcrossTheLargestArenaIsFoundOutWithoutSearchingEveryCell() {
    Wayfinder finder =
        new Wayfinder(terrain(256, FIELD + "box at 128 0 0 size 1 4 256"), GAIT, 0, meter);
    meter.charted = false;
    route.update(finder, at(120, 100), at(200, 100), 1, TROOPER, 0);
    assertThat(meter.steps).isEqualTo(Wayfinder.MOST_PLACES);
    assertThat(meter.ordered).isTrue();
    assertThat(route.reaches()).as("not yet known to fail").isTrue();

    meter.charted = true;
    meter.steps = 0;
    route.update(finder, at(120, 100), at(200, 100), 1, TROOPER, 1);
    assertThat(route.reaches()).isFalse();
    assertThat(meter.steps).isLessThan(Wayfinder.MOST_PLACES / 2);
  }

  @Test
  void aWayThatDoublesBackAcrossTheLargestArenaIsFollowedInBoundedSearches() {
    String walls = "box at 80 0 0 size 1 4 250; box at 160 0 6 size 1 4 250";
    Wayfinder finder = new Wayfinder(terrain(256, FIELD + walls), GAIT, 0, meter);
    Body walker = at(70.5, 10.5);
    int strides = 0;
    while (Numbers.length(walker.x - 170, walker.z - 240) > 1 && strides < 2000) {
      meter.steps = 0;
      route.update(finder, walker, at(170, 240), 1, TROOPER, strides++);
      assertThat(route.reaches()).isTrue();
      assertThat(meter.steps).isLessThan(3 * Wayfinder.MOST_PLACES);
      double length = Numbers.length(route.x() - walker.x, route.z() - walker.z);
      walker.x += (route.x() - walker.x) / Math.max(length, 1);
      walker.z += (route.z() - walker.z) / Math.max(length, 1);
    }
    // The shortest way is 732 cells long.
    assertThat(strides).isBetween(730, 900);
  }

  @Test
  void aTravellerWaitsWhileTheRationIsSpent() {
    Wayfinder finder = new Wayfinder(terrain(256, FIELD), GAIT, 0, meter);
    meter.allows = false;
    route.update(finder, at(10, 10), at(90, 10), 1, TROOPER, 0);
    assertThat(meter.steps).isZero();
    assertThat(route.x()).isEqualTo(10);

    meter.allows = true;
    route.update(finder, at(10, 10), at(90, 10), 1, TROOPER, 1);
    assertThat(route.x()).isGreaterThan(12);
  }

  @Test
  void aBuildingIsInTheWayOnlyOnItsOwnFloorAndOnlyWhileItStands() {
    Wayfinder finder = new Wayfinder(terrain(256, FIELD), GAIT, 0, meter);
    Clutter clutter = finder.grid().clutter;
    clutter.add(15, 3, 10.5, 1, 2);
    assertThat(finder.isStraight(at(10.5, 10.5), 20.5, 10.5)).isTrue();
    clutter.add(15, 0, 10.5, 1, 2);
    assertThat(finder.isStraight(at(10.5, 10.5), 20.5, 10.5)).isFalse();
    clutter.clear();
    assertThat(finder.isStraight(at(10.5, 10.5), 20.5, 10.5)).isTrue();
  }

  @Test
  void aFinderThatHasWatchedSolidsComeAndGoAnswersAsAFreshOneDoes() {
    Rng rng = new Rng(7);
    List<String> scripts = List.of("on touch: energy 5", "on touch: goto a at e", "", "", "", "");
    StringBuilder solids = new StringBuilder();
    for (int i = 0; i < 140; i++) {
      solids.append(
          "box at %d %s %d size %d %s %d { %s }\n"
              .formatted(
                  rng.below(34),
                  i < 80 ? -1 : rng.below(9) / 2.0,
                  rng.below(34),
                  1 + rng.below(7),
                  i < 80 ? 1 : (1 + rng.below(5)) / 2.0,
                  1 + rng.below(7),
                  i % 5 == 0 ? rng.pick(scripts) : ""));
    }
    Terrain terrain = terrain(40, solids.toString());
    Wayfinder watcher = new Wayfinder(terrain, GAIT, 0, meter);
    for (int change = 0; change < 60; change++) {
      LiveItem item = rng.pick(terrain.world().present());
      item.setVisible(!item.visible());
      watcher.refresh(0);
      assertThat(answers(watcher, change))
          .isEqualTo(answers(new Wayfinder(terrain, GAIT, 0, meter), change));
    }
  }

  /** Some ways, and what it cost to find them. */
  private List<Integer> answers(Wayfinder finder, int seed) {
    Rng rng = new Rng(seed);
    List<Integer> answers = new ArrayList<>();
    meter.steps = 0;
    for (int i = 0; i < 12; i++) {
      int start = finder.grid().placeNear(rng.below(40), rng.below(4), rng.below(40));
      int goal = finder.grid().placeNear(rng.below(40), rng.below(8), rng.below(40));
      if (start != WalkGrid.NOWHERE && goal != WalkGrid.NOWHERE) {
        int place = finder.search(start, goal, 1, TROOPER);
        for (; place != WalkGrid.NOWHERE; place = finder.paths.parent(place)) {
          answers.add(place);
        }
        answers.add(meter.steps);
      }
    }
    assertThat(answers).isNotEmpty();
    return answers;
  }
}
