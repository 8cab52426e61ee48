package flatshade.freescape.check;

import flatshade.engine.check.Burial;
import flatshade.engine.check.Changes;
import flatshade.engine.check.Findings;
import flatshade.engine.check.Prospects;
import flatshade.engine.check.Step;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.check.ground.Drive;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.games.castle.CastleMasterTitle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether the player can get at an object: that it is not buried, and that it can be walked to. */
final class Approaches {
  /** Solids tried, in all. After that the author is given the benefit of the doubt. */
  private static final int MOST_EFFORT = 12_000_000;

  private static final int EFFORT_PER_SPOT = 20;
  private static final int ANY_FALL = 63;

  /** From the middle of a cell to something that can be touched from within it. */
  private static final double TOUCHING = 1.01;

  /** Castle Master's use key passes over anything longer, in cells before the area's scale. */
  private static final int LARGEST_HANDLED = 5;

  /**
   * An area as some instructions may leave it. It has no drive if anywhere in it may be reached.
   */
  private record Survey(List<Integer> key, Burial burial, @Nullable Drive drive) {}

  private final World world;
  private final Rulebook rulebook;
  private final WorldSettings settings;
  private final Map<Integer, Survey> surveys = new LinkedHashMap<>();
  private final Set<Integer> current = new LinkedHashSet<>();
  private List<Step> steps = List.of();
  private Changes changes;
  private double effort;

  Approaches(World world, Rulebook rulebook, WorldSettings settings) {
    this.world = world;
    this.rulebook = rulebook;
    this.settings = settings;
    changes = new Changes(world, steps);
  }

  /** From now on, supposes that these instructions can run. */
  Prospects.Access given(List<Step> possible) {
    steps = possible;
    changes = new Changes(world, possible);
    current.clear();
    return (area, item, trigger) -> obstacle(area, item, trigger).isEmpty();
  }

  /** What is in the way, to follow the object's name; empty if nothing is known to be. */
  String obstacle(Area area, Item item, Trigger trigger) {
    if (area.id() == Area.SHARED || effort > MOST_EFFORT || !(item instanceof Solid solid)) {
      return "";
    }
    Point size = item.size();
    if (trigger != Trigger.TOUCH && !solid.isDrawn()) {
      return "has no colour, and cannot be aimed at";
    } else if (trigger == Trigger.USE
        && world.rules().equals(CastleMasterTitle.NAME)
        && Math.max(size.x(), Math.max(size.y(), size.z()))
            > LARGEST_HANDLED * area.scale() * Point.CELL) {
      return "is more than " + LARGEST_HANDLED * area.scale() + " cells long, too large to use";
    }
    Survey survey = survey(area);
    double before = survey.burial.effort();
    Item cover = survey.burial.coverOf(item);
    effort += survey.burial.effort() - before;
    if (cover != null) {
      return "is inside " + Findings.describe(cover);
    }
    Drive drive = survey.drive;
    return trigger == Trigger.SHOT || drive == null
        ? ""
        : gap(drive, area, item, trigger == Trigger.USE ? rulebook.reach() * area.scale() : 0);
  }

  private Survey survey(Area area) {
    Survey known = surveys.get(area.id());
    if (known != null && current.contains(area.id())) {
      return known;
    }
    current.add(area.id());
    Set<Integer> arrivals = arrivals(area);
    int changeable = 0;
    boolean carries = false;
    for (Item item : area.items()) {
      changeable +=
          item.visible()
              ? (changes.isPermanent(area, item) ? 0 : 1)
              : changes.canBeThere(area, item) ? 1 : 0;
      carries |= changes.canMove(area, item);
    }
    effort += steps.size() + area.items().size();
    List<Integer> key = List.of(arrivals.size(), changeable, carries ? 1 : 0);
    if (known == null || !known.key.equals(key)) {
      known =
          new Survey(
              key,
              new Burial(area, changes),
              rulebook.flies() || carries || sharedThingsMove() ? null : drive(area, arrivals));
      surveys.put(area.id(), known);
    }
    return known;
  }

  private boolean sharedThingsMove() {
    Area shared = world.area(Area.SHARED);
    for (Item item : shared == null ? List.<Item>of() : shared.items()) {
      if (item instanceof Animation) {
        return true;
      }
    }
    return false;
  }

  private Set<Integer> arrivals(Area area) {
    Set<Integer> entrances = new LinkedHashSet<>();
    if (area.id() == world.startArea()) {
      entrances.add(world.startEntrance());
    }
    for (Step step : steps) {
      if (step.opcode() == Opcode.GOTO && step.instruction().first() == area.id()) {
        entrances.add(step.instruction().second());
      }
    }
    return entrances;
  }

  /** Null if the player may arrive anywhere, as they do by no entrance. */
  private @Nullable Drive drive(Area area, Set<Integer> arrivals) {
    Drive drive = new Drive(world, area, changes, settings.climb(), ANY_FALL, MOST_EFFORT - effort);
    for (int id : arrivals) {
      Entrance entrance = DoorChecks.entrance(world, area, id);
      if (entrance == null || !DoorChecks.isInside(entrance.position())) {
        return null;
      }
      drive.startAt(entrance.position());
    }
    return arrivals.isEmpty() ? null : drive;
  }

  private String gap(Drive drive, Area area, Item item, double reach) {
    Point middle = Objects.requireNonNull(Findings.middle(item));
    drive.aimAt(middle.x() / Point.CELL, middle.z() / Point.CELL);
    double before = drive.effort();
    Drive.Spot nearest = null;
    double least = Double.MAX_VALUE;
    Iterator<Drive.Spot> seen = new ArrayList<>(drive.seen()).iterator();
    effort += drive.seen().size();
    while (least > TOUCHING + reach && effort + drive.effort() - before <= MOST_EFFORT) {
      effort += seen.hasNext() ? 0 : EFFORT_PER_SPOT;
      Drive.Spot spot = seen.hasNext() ? seen.next() : drive.next();
      if (spot == null) {
        break;
      }
      double distance = distance(spot, area, item);
      nearest = distance < least ? spot : nearest;
      least = Math.min(least, distance);
    }
    effort += drive.effort() - before;
    if (nearest == null || least <= TOUCHING + reach || effort > MOST_EFFORT) {
      return "";
    }
    return "cannot be walked to (the player gets no nearer than "
        + nearest.x()
        + " "
        + Numbers.format(nearest.y(), 1)
        + " "
        + nearest.z()
        + ")";
  }

  /** Between an object's box and the tallest player who stands on a spot. */
  private double distance(Drive.Spot spot, Area area, Item item) {
    double top = spot.y() + settings.highestLevel() * area.scale();
    return Math.max(
        apart(item, 1, spot.y(), top),
        Math.max(
            apart(item, 0, spot.x() + 0.5, spot.x() + 0.5),
            apart(item, 2, spot.z() + 0.5, spot.z() + 0.5)));
  }

  private static double apart(Item item, int axis, double from, double to) {
    double low = Point.inCells(item.position().on(axis));
    return Math.max(0, Math.max(low - to, from - low - Point.inCells(item.size().on(axis))));
  }
}
