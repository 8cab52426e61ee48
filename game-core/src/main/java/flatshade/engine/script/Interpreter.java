package flatshade.engine.script;

import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs FCL a pass at a time: the script of the object concerned, then the world's scripts, then the
 * current area's. A pass can stop in mid-script at REDRAW or DELAY, and be resumed later.
 *
 * <p>A failed test skips as far as ELSE or ENDIF, or else to the end of the script. There is one
 * flag for this, so tests do not nest.
 */
public final class Interpreter implements Stateful {
  /** EXECUTE can jump in circles; a script is abandoned after this many jumps. */
  private static final int MOST_JUMPS = 32;

  /** Loops and jumps multiply, so a pass that takes this many steps with no pause is dropped. */
  private static final int MOST_STEPS = 50_000;

  /** Moving the player is far more work than any other step. */
  private static final int STEPS_PER_GOTO = 1000;

  private enum Stage {
    OBJECT,
    WORLD,
    AREA,
    IDLE
  }

  private static final List<Stage> STAGES = List.of(Stage.values());

  private final Memory memory;
  private final Effects effects;
  private final MissingObject missingObject;

  private Stage stage = Stage.IDLE;
  private int triggers;
  private final List<Script> waiting = new ArrayList<>();
  private int nextScript;

  private Script script = Script.NONE;
  private int nextStep;
  private boolean skipping;
  private int jumps;
  private int loopStart;
  private int loopsLeft;
  @Cache private int stepsLeft;

  public Interpreter(Memory memory, Effects effects, MissingObject missingObject) {
    this.memory = memory;
    this.effects = effects;
    this.missingObject = missingObject;
  }

  /**
   * Begins a pass; nothing runs until {@link #resume}.
   *
   * @param objectScript the script of what was touched or shot, or {@link Script#NONE}
   * @param triggers the {@link Trigger#bit}s that are active
   */
  public void begin(Script objectScript, int triggers) {
    this.triggers = triggers;
    enter(Stage.OBJECT, List.of());
    jumps = 0;
    load(objectScript);
  }

  /** Begins one script, which those of the world and the area do not follow. */
  public void beginAlone(Script alone, int triggers) {
    begin(alone, triggers);
    stage = Stage.AREA;
  }

  /** Whether a pass has been begun and has not yet finished. */
  public boolean running() {
    return stage != Stage.IDLE;
  }

  /** Runs until the pass pauses or ends. Gives the pause in fiftieths of a second; 0 at the end. */
  public int resume() {
    for (stepsLeft = MOST_STEPS; running() && stepsLeft > 0; stepsLeft--) {
      if (nextStep >= script.instructions().size()) {
        startNextScript();
        continue;
      }
      Instruction instruction = script.instructions().get(nextStep++);
      int pause = (triggers & instruction.trigger().bit()) == 0 ? 0 : step(instruction);
      if (pause > 0) {
        return pause;
      }
    }
    abandon();
    return 0;
  }

  /** Drops the pass, if there is one. */
  public void abandon() {
    stage = Stage.IDLE;
  }

  @Override
  public void sync(Ledger ledger) {
    stage = ledger.choice("stage", stage, STAGES);
    if (!running()) {
      return;
    }
    List<Script> all = memory.allScripts();
    triggers = ledger.count("triggers", triggers);
    ledger.list("waiting", waiting, Script.NONE, each -> ledger.choice("script", each, all));
    nextScript = ledger.count("next-script", nextScript);
    script = ledger.choice("script", script, all);
    nextStep = ledger.count("next-step", nextStep);
    skipping = ledger.flag("skipping", skipping);
    jumps = ledger.count("jumps", jumps);
    loopStart = ledger.count("loop-start", loopStart);
    loopsLeft = ledger.number("loops-left", loopsLeft);
  }

  private void startNextScript() {
    if (nextScript < waiting.size()) {
      jumps = 0;
      load(waiting.get(nextScript++));
      return;
    }
    switch (stage) {
      case OBJECT -> enter(Stage.WORLD, memory.worldScripts());
      // Asked for only now, so that after a GOTO it is the new area's list.
      case WORLD -> enter(Stage.AREA, memory.areaScripts());
      case AREA, IDLE -> stage = Stage.IDLE;
    }
  }

  private void enter(Stage next, List<Script> scripts) {
    stage = next;
    waiting.clear();
    for (int i = 0; i < scripts.size(); i++) {
      waiting.add(scripts.get(i));
    }
    nextScript = 0;
  }

  private void load(Script next) {
    script = next;
    nextStep = 0;
    skipping = false;
    loopStart = 0;
    loopsLeft = 0;
  }

  private int step(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.ELSE || opcode == Opcode.ENDIF) {
      skipping = opcode == Opcode.ELSE && !skipping;
      return 0;
    }
    if (opcode == Opcode.OR) {
      nextStep += skipping ? 0 : instruction.first();
      skipping = false;
      return 0;
    }
    if (skipping) {
      return 0;
    }
    effects.running(script, instruction);
    return execute(instruction);
  }

  private int execute(Instruction instruction) {
    int first = instruction.first();
    int second = instruction.second();
    switch (instruction.opcode()) {
      case VIS, RVIS, INVIS, RINVIS, TOGVIS, RTOGVIS, DESTROY, RDESTROY, STARTANIM ->
          change(instruction);
      case IFVIS, RIFVIS -> testVisibility(instruction, true);
      case IFINVIS, RIFINVIS -> testVisibility(instruction, false);
      case IFVAREQ -> test(memory.variable(first) == second);
      case IFVARGT -> test(memory.variable(first) > second);
      case IFVARLT -> test(memory.variable(first) < second);
      case IFVARNE -> test(memory.variable(first) != second);
      case IFVARGE -> test(memory.variable(first) >= second);
      case IFVARLE -> test(memory.variable(first) <= second);
      case IFBITEQ -> test((memory.bit(first) ? 1 : 0) == second);
      case SETVAR -> memory.setVariable(first, second);
      case INCVAR -> memory.setVariable(first, memory.variable(first) + 1);
      case DECVAR -> memory.setVariable(first, memory.variable(first) - 1);
      case ADDVAR -> memory.setVariable(first, Math.min(0xFF, memory.variable(first) + second));
      case SUBVAR -> memory.setVariable(first, Math.max(0, memory.variable(first) - second));
      case SETBIT -> memory.setBit(first, true);
      case CLRBIT -> memory.setBit(first, false);
      case TOGBIT -> memory.setBit(first, !memory.bit(first));
      case GOTO -> {
        stepsLeft -= STEPS_PER_GOTO;
        effects.goTo(first, second);
      }
      case ADDSCORE -> effects.addScore(first);
      case ADDENERGY -> effects.addEnergy(first);
      case ADDSHIELD -> effects.addShield(first);
      case SWAPJET -> effects.swapVehicle();
      case SPFX -> effects.changeColours(first);
      case SOUND -> effects.sound(first);
      case SYNCSND -> effects.soundAfterRedraw(first);
      case PRINT -> effects.print(first);
      case WIN -> effects.win();
      case LOSE, LOSEWITH -> effects.lose(first);
      case REDRAW -> {
        return effects.redraw();
      }
      case DELAY -> {
        return first;
      }
      case LOOP -> {
        loopStart = nextStep;
        loopsLeft = first;
      }
      case AGAIN -> nextStep = --loopsLeft > 0 ? loopStart : nextStep;
      case EXECUTE -> jumpTo(target(instruction));
      case END -> load(Script.NONE);
      case ELSE, ENDIF, OR, SCREEN, SETFLAGS -> {}
    }
    return 0;
  }

  private void change(Instruction instruction) {
    Memory.Target target = target(instruction);
    if (target == null) {
      return;
    }
    switch (instruction.opcode()) {
      case VIS, RVIS -> target.setVisible(true);
      case INVIS, RINVIS -> target.setVisible(false);
      case TOGVIS, RTOGVIS -> target.setVisible(!target.visible());
      case STARTANIM -> target.animate();
      default -> target.destroy();
    }
  }

  private void testVisibility(Instruction instruction, boolean wanted) {
    Memory.Target target = target(instruction);
    boolean inNamedArea = instruction.opcode().operands().contains(Operand.AREA);
    test(
        target == null
            ? missingObject == MissingObject.PASSES_TESTS || inNamedArea
            : target.visible() == wanted);
  }

  private void test(boolean passed) {
    skipping = !passed;
  }

  private void jumpTo(Memory.@Nullable Target target) {
    load(target == null || ++jumps > MOST_JUMPS ? Script.NONE : target.script());
  }

  private Memory.@Nullable Target target(Instruction instruction) {
    return memory.find(instruction.operand(Operand.AREA), instruction.operand(Operand.OBJECT));
  }
}
