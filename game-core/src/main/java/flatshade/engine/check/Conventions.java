package flatshade.engine.check;

import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What one game does for scripts, and what it leaves undone.
 *
 * @param rules its name
 * @param triggers those that it ever sends
 * @param ignored instructions that do nothing in it
 * @param setsBit whether the game itself may set the bit with this number
 * @param setsVariable the same, for a variable
 */
public record Conventions(
    String rules,
    List<Trigger> triggers,
    List<Opcode> ignored,
    IntPredicate setsBit,
    IntPredicate setsVariable) {}
