package flatshade.freescape.check;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Findings;
import flatshade.engine.check.Prospects;
import flatshade.engine.check.Staging;
import flatshade.engine.check.Step;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.freescape.core.AreaSize;
import flatshade.freescape.core.WorldSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks at where a world's doors lead, and at what the player finds on the other side. */
final class DoorChecks {

  private final World world;
  private final Rulebook rulebook;
  private final Prospects prospects;
  private final Function<Instruction, Origin> origins;
  private final Findings findings;

  DoorChecks(
      World world,
      Rulebook rulebook,
      Prospects prospects,
      Function<Instruction, Origin> origins,
      Findings findings) {
    this.world = world;
    this.rulebook = rulebook;
    this.prospects = prospects;
    this.origins = origins;
    this.findings = findings;
  }

  /** A shared one comes first, as in play. */
  static @Nullable Entrance entrance(World world, Area area, int id) {
    Area shared = world.area(Area.SHARED);
    for (Area holder : shared == null ? List.of(area) : List.of(shared, area)) {
      for (Item item : holder.items()) {
        if (item.id() == id && item instanceof Entrance entrance) {
          return entrance;
        }
      }
    }
    return null;
  }

  static boolean isInside(Point cell) {
    return Math.min(cell.y(), Math.min(cell.x(), cell.z())) >= 0
        && Math.max(cell.x(), cell.z()) < AreaSize.WIDTH * Point.CELL
        && cell.y() < AreaSize.HEIGHT * Point.CELL;
  }

  void findUnreachableAreas() {
    for (Area area : world.areas()) {
      if (!prospects.reaches(area)) {
        findings.warn(
            area.label().origin(),
            "nothing leads to " + Findings.describe(area) + " from the start");
      }
    }
  }

  void findBadArrivals(WorldSettings settings) {
    Area start = Objects.requireNonNull(world.area(world.startArea()));
    Map<Integer, Set<Integer>> used = new LinkedHashMap<>();
    used.put(start.id(), new LinkedHashSet<>(List.of(world.startEntrance())));
    if (world.startEntrance() == 0 && entrance(world, start, 0) == null) {
      findings.warn(
          start.label().origin(),
          Findings.describe(start) + " has no entrance, so the game starts at 63 1 63");
    }
    for (Step step : prospects.steps()) {
      Area to = step.opcode() == Opcode.GOTO ? world.area(step.instruction().first()) : null;
      int id = step.instruction().second();
      if (to != null
          && id == 0
          && step.owner() instanceof Solid door
          && !(rulebook.crossesEdges() && isOnEdge(door))
          && entrance(world, to, 0) == null) {
        findings.warn(
            origins.apply(step.instruction()),
            step,
            "this 'goto' names no entrance, so the player arrives in "
                + Findings.describe(to)
                + " at the very spot that they left; add 'at' and an entrance");
      } else if (to != null) {
        used.computeIfAbsent(to.id(), unused -> new LinkedHashSet<>()).add(id);
      }
    }
    Changes changes = new Changes(world);
    for (Area area : world.areas()) {
      Set<Integer> ids = used.get(area.id());
      if (ids != null) {
        CollisionSpace floors = Staging.space(area, item -> changes.canBeThere(area, item));
        for (Item item : area.items()) {
          if (item instanceof Entrance entrance && ids.contains(item.id())) {
            examine(area, entrance, floors, settings);
          }
        }
      }
    }
  }

  private static boolean isOnEdge(Solid door) {
    Point high = door.position().plus(door.size());
    return Math.min(door.position().x(), door.position().z()) <= Point.CELL
        || Math.max(high.x(), high.z()) >= (AreaSize.WIDTH - 1) * Point.CELL;
  }

  private void examine(
      Area area, Entrance entrance, CollisionSpace floors, WorldSettings settings) {
    Point at = entrance.position();
    String name = Findings.describe(entrance);
    if (at.x() == AreaSize.KEEP || at.y() == AreaSize.KEEP || at.z() == AreaSize.KEEP) {
      return;
    } else if (!isInside(at)) {
      findings.warn(
          area, entrance, name + " is outside the area, which runs from 0 to 127, and up to 63");
      return;
    }
    double top = Point.inCells(at.y()) + 0.5;
    Hit hit = new Hit();
    boolean floored =
        floors.ray(
            Point.inCells(at.x()) + 0.5, top, Point.inCells(at.z()) + 0.5, 0, -top - 0.01, 0, hit);
    double drop = (floored ? top * hit.fraction : top) - 0.5;
    if (drop > settings.fall() * area.scale()
        && !rulebook.flies()
        && world.area(Area.SHARED) == null) {
      findings.warn(
          area,
          entrance,
          name + " is " + Numbers.format(drop, 1) + " cells above the ground, too far to fall");
    } else if (floored && hit.item().item().visible() && sendsAway(hit.item().script())) {
      findings.warn(
          area,
          entrance,
          name
              + " is on "
              + Findings.describe(hit.item().item())
              + ", which takes the player away again at their first step");
    }
  }

  /** Whether a touch is sure to move the player, or to lose the game. */
  private static boolean sendsAway(Script script) {
    for (Instruction instruction : script.instructions()) {
      Opcode opcode = instruction.opcode();
      boolean onTouch = instruction.trigger() == Trigger.TOUCH;
      if (onTouch && (opcode.isTest() || opcode == Opcode.END)) {
        return false;
      } else if (onTouch && List.of(Opcode.GOTO, Opcode.LOSE, Opcode.LOSEWITH).contains(opcode)) {
        return true;
      }
    }
    return false;
  }

  /** Finds the areas that lead neither back to the start, nor to anywhere that the game can end. */
  void findTraps(List<Integer> enteredByRules) {
    Map<Integer, Set<Integer>> cameFrom = new LinkedHashMap<>();
    List<Integer> open = new ArrayList<>(enteredByRules);
    open.add(world.startArea());
    for (Area area : world.areas()) {
      if (Row.first(area.rows(), "gas") != null || Row.first(area.rows(), "tower") != null) {
        open.add(area.id());
      }
    }
    for (Step step : prospects.steps()) {
      Area home = step.home();
      boolean everywhere = home == null || home.id() == Area.SHARED;
      if (step.opcode() == Opcode.GOTO && everywhere) {
        return;
      } else if (step.opcode() == Opcode.GOTO && home != null) {
        cameFrom
            .computeIfAbsent(step.instruction().first(), unused -> new LinkedHashSet<>())
            .add(home.id());
      } else if (mayEnd(step) && home != null) {
        open.add(step.runsIn() == Step.ANYWHERE ? home.id() : step.runsIn());
      } else if (rulebook.isWonBy(step)) {
        return;
      }
    }
    Set<Integer> safe = new LinkedHashSet<>();
    for (int i = 0; i < open.size(); i++) {
      Set<Integer> before = cameFrom.get(open.get(i));
      if (safe.add(open.get(i)) && before != null) {
        open.addAll(before);
      }
    }
    for (Area area : world.areas()) {
      if (prospects.reaches(area) && area.id() != Area.SHARED && !safe.contains(area.id())) {
        findings.warn(
            area.label().origin(),
            "there is no way back from "
                + Findings.describe(area)
                + ", and the game cannot end there");
      }
    }
  }

  private boolean mayEnd(Step step) {
    return switch (step.opcode()) {
      case LOSE, LOSEWITH -> true;
      case ADDSHIELD, ADDENERGY -> step.instruction().first() < 0;
      default -> rulebook.isWonBy(step);
    };
  }
}
