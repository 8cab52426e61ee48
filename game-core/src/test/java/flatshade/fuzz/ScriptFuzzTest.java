package flatshade.fuzz;

import flatshade.engine.math.Rng;
import flatshade.engine.script.Bytecode;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random FCL, on a world, its areas and every solid in them. */
class ScriptFuzzTest {
  private static final List<Opcode> OPCODES =
      Stream.of(Opcode.values()).filter(opcode -> opcode.code() <= Opcode.EXECUTE.code()).toList();

  /** Most of these name something in the samples. */
  private static final List<Integer> ARGUMENTS =
      List.of(0, 1, 1, 2, 2, 3, 4, 5, 19, 29, 31, 32, 130, 248, 255);

  @Test
  void inFreescape() {
    Fuzz.run(
        "FCL in Freescape", 13, rng -> scripted(rng.pick(Samples.WORLDS), rng), RandomPlay::of);
  }

  @Test
  void inStackmates() {
    Fuzz.run("FCL in Stackmates", 1, rng -> scripted(Samples.ARENA, rng), RandomPlay::of);
  }

  static World scripted(World world, Rng rng) {
    return new World(
        world.name(),
        world.rules(),
        world.startArea(),
        rng.chance(0.8) ? world.startEntrance() : rng.below(4),
        world.areas().stream().map(area -> scripted(area, rng)).toList(),
        List.of(script(rng), script(rng)),
        world.messages(),
        world.rows());
  }

  private static Area scripted(Area area, Rng rng) {
    List<Item> items = area.items().stream().map(item -> scripted(item, rng)).toList();
    return new Area(
        area.label(), area.scale(), area.palette(), items, List.of(script(rng)), area.rows());
  }

  private static Item scripted(Item item, Rng rng) {
    return item instanceof Solid s
        ? new Solid(
            s.label(), s.shape(), s.position(), s.size(), s.materials(), s.visible(), script(rng))
        : item;
  }

  private static Script script(Rng rng) {
    byte[] code = new byte[48];
    for (int at = 0; at < code.length - 4; ) {
      Opcode opcode = rng.pick(OPCODES);
      int trigger = rng.below(4) * rng.below(2);
      code[at++] = (byte) (rng.chance(0.99) ? opcode.code() | trigger << 6 : rng.nextInt());
      int bytes = opcode.operands().stream().mapToInt(operand -> operand.bytes()).sum();
      for (int i = 0; i < bytes; i++) {
        code[at++] = rng.pick(ARGUMENTS).byteValue();
      }
    }
    List<Instruction> steps =
        new ArrayList<>(Bytecode.decode(code, 0, rng.below(code.length)).instructions());
    // Some have no bytes, since only text has them. Few end the game, so that it gets somewhere.
    Opcode extra = rng.pick(List.of(Opcode.values()));
    if (rng.chance(extra.compareTo(Opcode.WIN) < 0 ? 0.5 : 0.05)
        && !OPCODES.contains(extra)
        && extra != Opcode.OR) {
      steps.add(
          rng.below(steps.size() + 1),
          new Instruction(Trigger.TOUCH, extra, rng.pick(ARGUMENTS), rng.pick(ARGUMENTS)));
    }
    return new Script(steps);
  }
}
