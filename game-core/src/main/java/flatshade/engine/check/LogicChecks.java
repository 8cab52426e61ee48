package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks for scripts that can never do what they say. */
public final class LogicChecks {
  /** Why the player cannot get at an object, to follow its name; empty if they can. */
  public interface Obstacles {
    String before(Area area, Item item, Trigger trigger);
  }

  private final World world;
  private final Prospects prospects;
  private final Conventions conventions;
  private final Function<Instruction, Origin> origins;
  private final Findings findings;

  /** Takes prospects that have been explored. */
  public LogicChecks(
      World world,
      Prospects prospects,
      Conventions conventions,
      Function<Instruction, Origin> origins,
      Findings findings) {
    this.world = world;
    this.prospects = prospects;
    this.conventions = conventions;
    this.origins = origins;
    this.findings = findings;
  }

  public void run(Obstacles obstacles) {
    for (Routine routine : prospects.routines) {
      if (!findings.isFull() && (routine.home == null || prospects.reaches(routine.home))) {
        if (!(routine.owner instanceof Animation)) {
          findUnsent(routine, obstacles);
        }
        findBadLoops(routine);
        for (int at = 0; at < routine.steps.size(); at++) {
          if (routine.ran.get(at)) {
            examine(routine, at);
          }
        }
      }
    }
  }

  /** One way of setting off an object is enough, as in {@code on touch or shot}. */
  private void findUnsent(Routine routine, Obstacles obstacles) {
    int sent = routine.started | routine.called;
    for (Trigger trigger : Trigger.values()) {
      Step first = firstOf(routine, trigger);
      if (first != null && (sent & trigger.bit()) == 0 && !hasTwin(routine, trigger, sent)) {
        String cause = whyUnsent(routine, trigger, obstacles);
        boolean ofObject = routine.owner != null && conventions.triggers().contains(trigger);
        if (ofObject && routine.home != null && routine.owner != null && !cause.isEmpty()) {
          findings.warn(routine.home, routine.owner, cause);
        } else if (!cause.isEmpty()) {
          warn(first, cause);
        }
        if (ofObject) {
          return;
        }
      }
    }
  }

  private String whyUnsent(Routine routine, Trigger trigger, Obstacles obstacles) {
    String handler = "'on " + Phrase.TRIGGERS.get(trigger.ordinal()) + "'";
    Area home = routine.home;
    Item owner = routine.owner;
    if (!conventions.triggers().contains(trigger) || home == null || owner == null) {
      return handler + " never runs under the " + conventions.rules() + " rules";
    }
    String name = Findings.describe(owner);
    if (trigger == Trigger.TIMER) {
      return handler + " never runs on an object; move it out into the area";
    } else if (!Prospects.feels(owner, trigger)) {
      return name + " is not solid, so its " + handler + " never runs";
    } else if (!prospects.canBeThere(home, owner)) {
      return name + " is hidden, and nothing that can happen shows it, so its script never runs";
    }
    String obstacle = obstacles.before(home, owner, trigger);
    return obstacle.isEmpty() ? "" : name + " " + obstacle + ", so its " + handler + " never runs";
  }

  private static @Nullable Step firstOf(Routine routine, Trigger trigger) {
    for (Step step : routine.steps) {
      if (step.instruction().trigger() == trigger) {
        return step;
      }
    }
    return null;
  }

  /** Whether a trigger that is sent has the same instructions. */
  private static boolean hasTwin(Routine routine, Trigger trigger, int sent) {
    for (Trigger other : Trigger.values()) {
      if ((sent & other.bit()) != 0 && listing(routine, other).equals(listing(routine, trigger))) {
        return true;
      }
    }
    return false;
  }

  private static List<Instruction> listing(Routine routine, Trigger trigger) {
    List<Instruction> listing = new ArrayList<>();
    for (Step step : routine.steps) {
      Instruction each = step.instruction();
      if (each.trigger() == trigger) {
        listing.add(new Instruction(Trigger.TOUCH, each.opcode(), each.first(), each.second()));
      }
    }
    return listing;
  }

  private void examine(Routine routine, int index) {
    Step step = routine.steps.get(index);
    Opcode opcode = step.opcode();
    Step next = index + 1 < routine.steps.size() ? routine.steps.get(index + 1) : null;
    if (conventions.ignored().contains(opcode)) {
      warn(step, "'" + step.verb() + "' does nothing under the " + conventions.rules() + " rules");
    } else if (step.isTest() && !prospects.canGive(step, true)) {
      warn(step, "this test never passes: " + whyNot(step));
    } else if (step.isTest()
        && next != null
        && contradict(step.instruction(), next.instruction())) {
      warn(step, "these tests never pass together; is 'or' meant?");
    } else if (opcode == Opcode.EXECUTE && hasNothingToRun(step)) {
      String trigger = Phrase.TRIGGERS.get(step.instruction().trigger().ordinal());
      warn(step, "'run' finds no 'on " + trigger + "' in that object, and so does nothing");
    }
    if ((opcode == Opcode.END || opcode == Opcode.EXECUTE)
        && next != null
        && next.instruction().trigger() == step.instruction().trigger()
        && !List.of(Opcode.ELSE, Opcode.ENDIF, Opcode.END).contains(next.opcode())) {
      warn(next, "this never runs, since '" + step.verb() + "' ends the script before it");
    }
  }

  private static boolean contradict(Instruction one, Instruction other) {
    return (one.opcode() == Opcode.IFBITEQ || one.opcode() == Opcode.IFVAREQ)
        && one.opcode() == other.opcode()
        && one.trigger() == other.trigger()
        && one.first() == other.first()
        && one.second() != other.second();
  }

  private boolean hasNothingToRun(Step step) {
    LiveItem target = prospects.objectOf(step);
    return target != null && !target.script().answers(step.instruction().trigger());
  }

  private String whyNot(Step test) {
    int number = test.instruction().first();
    LiveItem object =
        test.opcode().operands().contains(Operand.OBJECT) ? prospects.objectOf(test) : null;
    if (object != null) {
      return "nothing that can happen "
          + (object.item().visible() ? "hides " : "shows ")
          + Findings.describe(object.item());
    } else if (test.opcode() == Opcode.IFBITEQ) {
      return "nothing that can happen sets " + slot("bit", number);
    }
    int highest = prospects.highest(number);
    String variable = slot("variable", number);
    if (test.opcode() == Opcode.IFVARLT) {
      return variable + " cannot be under 0";
    }
    return highest == 0
        ? "nothing that can happen changes " + variable
        : highest <= test.instruction().second()
            ? variable + " never gets past " + highest
            : variable + " is never given that value";
  }

  /** A bit or a variable by its name, or else its number. */
  private String slot(String kind, int number) {
    for (Row row : Row.all(world.rows(), kind)) {
      if (row.values().size() == 2 && row.text(1).equals(Integer.toString(number))) {
        return "'" + row.text(0) + "'";
      }
    }
    return kind + " " + number;
  }

  private void findBadLoops(Routine routine) {
    for (Trigger trigger : Trigger.values()) {
      Step open = null;
      for (Step step : routine.steps) {
        if (step.instruction().trigger() == trigger
            && (step.opcode() == Opcode.LOOP || step.opcode() == Opcode.AGAIN)) {
          boolean opens = step.opcode() == Opcode.LOOP;
          if (opens == (open != null)) {
            warn(step, opens ? "loops do not nest" : "this 'again' has no 'loop' before it");
            return;
          }
          open = opens ? step : null;
        }
      }
      if (open != null) {
        warn(open, "this 'loop' has no 'again', so it runs once");
      }
    }
  }

  private void warn(Step step, String cause) {
    findings.warn(origins.apply(step.instruction()), step, cause);
  }
}
