package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Looks for scripts that name what is not there. */
public final class ScriptChecks {

  private final World world;
  private final Function<Instruction, Origin> origins;
  private final Findings findings;
  private final List<Step> steps;
  private final Set<Integer> areaIds = new LinkedHashSet<>();
  private final Set<ObjectKey> objects = new LinkedHashSet<>();
  private final Set<ObjectKey> entrances = new LinkedHashSet<>();

  /** Prepares to check a world, given where each of its instructions was written. */
  public ScriptChecks(World world, Function<Instruction, Origin> origins, Findings findings) {
    this.world = world;
    this.origins = origins;
    this.findings = findings;
    this.steps = Step.all(world);
    for (Area area : world.areas()) {
      areaIds.add(area.id());
      for (Item item : area.items()) {
        objects.add(new ObjectKey(area.id(), item.id()));
        objects.add(new ObjectKey(Step.ANYWHERE, item.id()));
        if (item instanceof Entrance) {
          entrances.add(new ObjectKey(area.id(), item.id()));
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
        findings.warn(origins.apply(step.instruction()), step, cause);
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
      return (message >= 1 && message <= world.messages().size()) || isRiddle(message)
          ? ""
          : "message " + message;
    } else if (area != 0 && !areaIds.contains(area)) {
      return "area " + area;
    } else if (!operands.contains(Operand.OBJECT)) {
      return "";
    }
    int id = instruction.operand(Operand.OBJECT);
    boolean found =
        objects.contains(new ObjectKey(step.objectsArea(), id))
            || (area == 0 && objects.contains(new ObjectKey(Area.SHARED, id)));
    return found ? "" : "object " + id + (area == 0 ? "" : " in area " + area);
  }

  /** A row can stand for a message, as a page to be read. */
  private boolean isRiddle(int message) {
    for (Row row : Row.all(world.rows(), "riddle")) {
      if (row.values().indexOf(Integer.toString(message)) == 0) {
        return true;
      }
    }
    return false;
  }

  private boolean hasEntrance(int area, int id) {
    return entrances.contains(new ObjectKey(area, id))
        || entrances.contains(new ObjectKey(Area.SHARED, id));
  }

  /** Scripts and saves know an object by its id, and so only the first that has it. */
  public void findSharedIds() {
    for (Area area : world.areas()) {
      Map<Integer, Item> first = new LinkedHashMap<>();
      for (Item item : area.items()) {
        Item earlier = item instanceof Entrance ? null : first.putIfAbsent(item.id(), item);
        if (earlier != null && item.label().origin().line() > 0) {
          findings.warn(
              area,
              item,
              "id "
                  + item.id()
                  + " is already that of the object on line "
                  + earlier.label().origin().line()
                  + ", so no script can show or hide this one");
        }
      }
    }
  }
}
