package flatshade.freescape.core;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a world's scripts lead, worked out by reading them. */
public final class Links {
  /** An object whose script can take the player to another area. */
  public record Link(Item door, Area to) {}

  private Links() {}

  static List<Link> from(World world, Area area) {
    List<Link> links = new ArrayList<>();
    for (Item item : area.items()) {
      for (Instruction step : item.script().instructions()) {
        Area to = step.opcode() == Opcode.GOTO ? world.area(step.first()) : null;
        if (to != null && to.id() != area.id()) {
          links.add(new Link(item, to));
        }
      }
    }
    return links;
  }

  /** Whether touching an object is sure to end in an area that no script leads out of. */
  public static boolean strands(World world, Item item) {
    Area end = destination(world, item.script(), 0, true);
    return end != null && isDeadEnd(world, end);
  }

  /** Whether nothing in an area leads out of it. A world's start is never counted as one. */
  public static boolean isDeadEnd(World world, Area area) {
    if (area.id() == world.startArea() || !from(world, area).isEmpty()) {
      return false;
    }
    for (Script script : area.scripts()) {
      for (Instruction step : script.instructions()) {
        if (step.opcode() == Opcode.GOTO) {
          return false;
        }
      }
    }
    return true;
  }

  /** Follows a script up to its first test, and through a bit that a world script waits for. */
  private static @Nullable Area destination(World world, Script script, int from, boolean follow) {
    Area end = null;
    List<Instruction> steps = script.instructions();
    for (int i = from; i < steps.size() && !branches(steps.get(i)); i++) {
      Instruction step = steps.get(i);
      Area next = null;
      if (step.trigger() == Trigger.TOUCH && step.opcode() == Opcode.GOTO) {
        next = world.area(step.first());
      } else if (step.trigger() == Trigger.TOUCH && step.opcode() == Opcode.SETBIT && follow) {
        next = destinationOfBit(world, step.first());
      }
      end = next == null ? end : next;
    }
    return end;
  }

  private static @Nullable Area destinationOfBit(World world, int bit) {
    Instruction waiting = new Instruction(Trigger.TOUCH, Opcode.IFBITEQ, bit, 1);
    for (Script script : world.scripts()) {
      if (!script.isEmpty() && script.instructions().get(0).equals(waiting)) {
        return destination(world, script, 1, false);
      }
    }
    return null;
  }

  private static boolean branches(Instruction step) {
    return step.opcode().isTest() || step.opcode() == Opcode.ENDIF;
  }
}
