package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Looks for scripts that name what is not there, and for areas that no script leads to. */
public final class ScriptChecks {
  private record Place(int area, int id) {}

  private final World world;
  private final Function<Instruction, Origin> origins;
  private final Findings findings;
  private final List<Step> steps;
  private final Set<Integer> areaIds = new LinkedHashSet<>();
  private final Set<Place> objects = new LinkedHashSet<>();
  private final Set<Place> entrances = new LinkedHashSet<>();

  /** Prepares to check a world, given where each of its instructions was written. */
  public ScriptChecks(World world, Function<Instruction, Origin> origins, Findings findings) {
    this.world = world;
    this.origins = origins;
    this.findings = findings;
    this.steps = Step.all(world);
    for (Area area : world.areas()) {
      areaIds.add(area.id());
      for (Item item : area.items()) {
        objects.add(new Place(area.id(), item.id()));
        objects.add(new Place(Step.ANYWHERE, item.id()));
        if (item instanceof Entrance) {
          entrances.add(new Place(area.id(), item.id()));
        }
      }
    }
  }

  public void findMissing() {
    for (Step step : steps) {
      String missing = missing(step);
      if (!missing.isEmpty() && !findings.isFull()) {
        Item owner = step.owner();
        String subject = owner == null ? "a script" : "the script of " + Findings.describe(owner);
        String cause = subject + " names " + missing + ", which does not exist";
        Origin origin = origins.apply(step.instruction());
        Area home = step.home();
        findings.add(false, origin, home, Findings.middle(owner), cause);
      }
    }
    Area start = world.area(world.startArea());
    if (start != null
        && world.startEntrance() != 0
        && !hasEntrance(start.id(), world.startEntrance())) {
      String cause = "the game starts at entrance " + world.startEntrance() + ", which is not here";
      findings.warn(start.label().origin(), start, cause);
    }
  }

  /** What an instruction names that is not there, or "". */
  private String missing(Step step) {
    Instruction instruction = step.instruction();
    List<Operand> operands = step.opcode().operands();
    int area = instruction.operand(Operand.AREA);
    if (step.opcode() == Opcode.GOTO) {
      int entrance = instruction.second();
      if (!areaIds.contains(area) || area == Area.SHARED) {
        return "area " + area;
      }
      return entrance == 0 || hasEntrance(area, entrance)
          ? ""
          : "entrance " + entrance + " in area " + area;
    } else if (operands.contains(Operand.MESSAGE)) {
      int message = instruction.first();
      return message >= 1 && message <= world.messages().size() ? "" : "message " + message;
    } else if (area != 0 && !areaIds.contains(area)) {
      return "area " + area;
    } else if (!operands.contains(Operand.OBJECT)) {
      return "";
    }
    int id = instruction.operand(Operand.OBJECT);
    boolean found =
        objects.contains(new Place(step.objectsArea(), id))
            || (area == 0 && objects.contains(new Place(Area.SHARED, id)));
    return found ? "" : "object " + id + (area == 0 ? "" : " in area " + area);
  }

  private boolean hasEntrance(int area, int id) {
    return entrances.contains(new Place(area, id))
        || entrances.contains(new Place(Area.SHARED, id));
  }

  /**
   * Follows every GOTO from the start, taking each test as one that can be passed.
   *
   * @param enteredByRules the ids of areas that the game goes to by itself
   */
  public void findUnreachable(List<Integer> enteredByRules) {
    Changes changes = new Changes(world);
    Map<Integer, Set<Integer>> exits = new LinkedHashMap<>();
    for (Step step : steps) {
      Area home = step.home();
      Item owner = step.owner();
      int from = home == null || home.id() == Area.SHARED ? Step.ANYWHERE : home.id();
      boolean neverThere =
          home != null
              && from != Step.ANYWHERE
              && owner instanceof Solid
              && !changes.canBeThere(home, owner);
      if (step.opcode() == Opcode.GOTO && !neverThere) {
        exits
            .computeIfAbsent(from, unused -> new LinkedHashSet<>())
            .add(step.instruction().first());
      }
    }
    List<Integer> waiting = new ArrayList<>(enteredByRules);
    waiting.addAll(List.of(world.startArea(), Step.ANYWHERE, Area.SHARED));
    Set<Integer> reached = new LinkedHashSet<>();
    for (int i = 0; i < waiting.size(); i++) {
      Set<Integer> onward = exits.get(waiting.get(i));
      if (reached.add(waiting.get(i)) && onward != null) {
        waiting.addAll(onward);
      }
    }
    for (Area area : world.areas()) {
      if (!reached.contains(area.id())) {
        String cause = "nothing leads to " + Findings.describe(area) + " from the start";
        findings.warn(area.label().origin(), cause);
      }
    }
  }
}
