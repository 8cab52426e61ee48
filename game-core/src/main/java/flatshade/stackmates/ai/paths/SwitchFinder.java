package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.Hit;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import flatshade.stackmates.ai.paths.Rehearsal.Scene;
import flatshade.stackmates.ai.paths.Switchboard.Candidate;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out which switch opens a way, by trying each in a {@link Rehearsal} and searching what it
 * leaves. One that only helps is followed up with others.
 */
final class SwitchFinder {
  record Problem(
      Body goal, double range, Agility agility, double gunRange, List<Candidate> candidates) {}

  /** A switch that was not enough, and how it left the arena. */
  private record Lead(Switch first, Scene scene) {}

  private static final int LONGEST_CHAIN = 4;
  private static final int MOST_TRIALS = 16;
  private static final double TOUCHING_DISTANCE = 1;

  /** Near enough to hit, and beyond a blast. */
  private static final double SHOOTING_DISTANCE = 4.5;

  private static final double MUZZLE_SHARE = 0.6;

  /** Of a long wall, only this many cells either side of the nearest point are looked at. */
  private static final int WIDEST_LOOK = 10;

  private final Gait gait;
  private final Rehearsal rehearsal;
  private final Survey survey;
  private final WalkGrid grid;
  private final Hit hit = new Hit();
  private int trials;
  private int regions;

  SwitchFinder(Terrain terrain, Gait gait) {
    this.gait = gait;
    rehearsal = new Rehearsal(terrain);
    survey = new Survey(rehearsal.terrain, gait);
    grid = survey.grid;
  }

  void chartNext() {
    survey.refresh();
    survey.atlas.chartNext();
  }

  @Nullable Switch choose(Scene scene, Body from, Problem problem) {
    trials = 0;
    regions = 0;
    return choose(scene, from.x, from.y, from.z, problem, 1);
  }

  private @Nullable Switch choose(
      Scene scene, double x, double y, double z, Problem problem, int chain) {
    rehearsal.set(scene);
    double gapBefore = explore(x, y, z, problem);
    if (gapBefore <= problem.range() || gapBefore == Double.MAX_VALUE) {
      return null;
    }
    int layout = survey.layout();
    List<Switch> inReach = inReach(x, z, problem);
    List<Lead> leads = new ArrayList<>();
    for (int i = 0; i < inReach.size() && mayGoOn(); i++) {
      Switch tried = inReach.get(i);
      int times = rehearsal.play(scene, tried.item(), tried.shot() ? Trigger.SHOT : Trigger.TOUCH);
      tried = tried.repeated(times > 1);
      Scene after = rehearsal.scene();
      survey.refresh();
      boolean helps = !after.hasBitsOf(scene);
      if (survey.layout() != layout) {
        trials++;
        double gap = explore(tried.x(), tried.y(), tried.z(), problem);
        if (gap <= problem.range()) {
          return tried;
        }
        helps |=
            gap < gapBefore - 1 || (gap < Double.MAX_VALUE && bringsMore(tried, inReach, problem));
      }
      if (helps && chain < LONGEST_CHAIN) {
        leads.add(new Lead(tried, after));
      }
    }
    for (int i = 0; i < leads.size() && mayGoOn(); i++) {
      Switch first = leads.get(i).first();
      trials++;
      if (choose(leads.get(i).scene(), first.x(), first.y(), first.z(), problem, chain + 1)
          != null) {
        return first;
      }
    }
    return null;
  }

  private boolean mayGoOn() {
    return trials < MOST_TRIALS && regions < RegionFinder.MOST_REGIONS;
  }

  /** Searches the rehearsal from a point, and gives how near the goal that gets. */
  private double explore(double x, double y, double z, Problem problem) {
    survey.refresh();
    int start = grid.placeNear(x, y, z);
    int goal = grid.placeNear(problem.goal().x, problem.goal().y, problem.goal().z);
    if (start == NOWHERE || goal == NOWHERE) {
      return Double.MAX_VALUE;
    }
    int nearest = survey.regions.search(start, goal, problem.agility());
    regions += survey.regions.expanded();
    return grid.gap(nearest, goal);
  }

  /** Whether the latest search came to a switch that was out of reach before. */
  private boolean bringsMore(Switch tried, List<Switch> before, Problem problem) {
    for (Candidate candidate : problem.candidates()) {
      boolean known = false;
      for (Switch each : before) {
        known |= each.item() == candidate.item();
      }
      if (!known && approach(candidate, tried.x(), tried.z(), problem) != null) {
        return true;
      }
    }
    return false;
  }

  private List<Switch> inReach(double x, double z, Problem problem) {
    List<Switch> found = new ArrayList<>();
    for (Candidate candidate : problem.candidates()) {
      Switch way = approach(candidate, x, z, problem);
      if (way != null) {
        found.add(way);
      }
    }
    return found;
  }

  /** The best place that the latest search came to, from which to set a switch off. */
  private @Nullable Switch approach(
      Candidate candidate, double fromX, double fromZ, Problem problem) {
    LiveItem item = rehearsal.terrain.world().present().get(candidate.item());
    Extent box = candidate.box();
    boolean shot = candidate.trigger() == Trigger.SHOT;
    double reach = shot ? problem.gunRange() : TOUCHING_DISTANCE + gait.radius();
    double ideal = shot ? Math.min(SHOOTING_DISTANCE, reach) : 0;
    Lattice.Patch patch =
        grid.lattice.around(
            Math.max(box.west(), box.innerX(fromX) - WIDEST_LOOK),
            Math.max(box.south(), box.innerZ(fromZ) - WIDEST_LOOK),
            Math.min(box.east(), box.innerX(fromX) + WIDEST_LOOK),
            Math.min(box.north(), box.innerZ(fromZ) + WIDEST_LOOK),
            Numbers.floor(reach) + 1);
    Switch best = null;
    double least = Double.MAX_VALUE;
    for (int row = patch.firstRow(); item.visible() && row <= patch.lastRow(); row++) {
      for (int column = patch.firstColumn(); column <= patch.lastColumn(); column++) {
        int cell = grid.lattice.cell(column, row);
        double x = grid.x(cell);
        double z = grid.z(cell);
        double distance = box.distanceTo(x, z);
        double cost = 4 * Math.abs(distance - ideal) + Numbers.length(x - fromX, z - fromZ);
        for (int floor = 0;
            distance <= reach && cost < least && floor < grid.floors(cell);
            floor++) {
          int place = grid.lattice.place(cell, floor);
          if (survey.regions.cameTo(place) && setsOff(item, box, shot, x, grid.y(place), z)) {
            least = cost;
            best =
                new Switch(
                    candidate.item(),
                    shot,
                    false,
                    x,
                    grid.y(place),
                    z,
                    box.innerX(x),
                    box.innerZ(z));
          }
        }
      }
    }
    return best;
  }

  /** Whether a level shot or a walk from a point meets an item before anything else. */
  private boolean setsOff(LiveItem item, Extent box, boolean shot, double x, double y, double z) {
    double low = y + gait.height() * (shot ? MUZZLE_SHARE : 0);
    double high = shot ? low : y + gait.height();
    double slack = shot ? 0 : gait.climb();
    if (box.low() >= high || box.high() < low - slack) {
      return false;
    }
    // Twice the way, so that a sign with no thickness is passed through. A plate is walked over.
    boolean plate = !shot && box.high() <= y + gait.climb();
    double stretch = plate ? 1 : 2;
    double level =
        shot
            ? low
            : plate
                ? y + gait.climb()
                : (Math.max(low, box.low()) + Math.min(high, box.high())) / 2;
    boolean stopped =
        rehearsal
            .terrain
            .space()
            .ray(x, level, z, (box.innerX(x) - x) * stretch, 0, (box.innerZ(z) - z) * stretch, hit);
    return stopped ? item.equals(hit.item()) : plate;
  }
}
