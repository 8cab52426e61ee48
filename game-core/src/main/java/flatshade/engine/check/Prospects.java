package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that can come of playing a world: the areas that can be entered, and the instructions that
 * can run. It starts from a new game and adds whatever is then possible, until nothing more is, so
 * a key behind its own door is never found. It takes no account of order, so what it rules out is
 * truly impossible, but what it allows may not be.
 */
public final class Prospects {
  /** Whether the player can get at an object, if the instructions found so far have all run. */
  public interface Access {
    boolean allows(Area area, Item item, Trigger trigger);
  }

  /** Instructions weighed. A world that needs more is not judged. */
  private static final int MOST_EFFORT = 20_000_000;

  /** Games show and hide objects of their own under the ids from this up. */
  private static final int FIRST_KEPT_ID = 224;

  final List<Routine> routines;
  private final World world;
  private final Conventions conventions;
  private final WorldState state;
  private final Map<ObjectKey, Routine> callable = new LinkedHashMap<>();
  private final List<Step> ran = new ArrayList<>();
  private final Set<Integer> areas = new LinkedHashSet<>();
  private final Showings showings = new Showings();
  private final BitSet bits = new BitSet();
  private final List<Values> variables = new ArrayList<>();
  private int effort;
  private boolean grew;

  /**
   * Begins with a new game.
   *
   * @param entered the ids of the areas that the game goes to by itself, besides the first
   */
  public Prospects(World world, Conventions conventions, List<Integer> entered) {
    this.world = world;
    this.conventions = conventions;
    state = new WorldState(world);
    routines = Routine.all(world);
    areas.addAll(List.of(world.startArea(), Area.SHARED));
    areas.addAll(entered);
    for (int number = 0; number < WorldState.SLOTS; number++) {
      bits.set(number, conventions.setsBit().test(number));
      variables.add(new Values());
      if (conventions.setsVariable().test(number)) {
        variables.get(number).raiseFreely();
      }
    }
    for (Routine routine : routines) {
      if (routine.home != null && routine.owner != null) {
        callable.putIfAbsent(new ObjectKey(routine.home.id(), routine.owner.id()), routine);
      }
    }
  }

  /**
   * Works it all out. False if the world is too large for that.
   *
   * @param access is asked afresh each time that more instructions have been found to run
   */
  public boolean explore(Function<List<Step>, Access> access) {
    int known = -1;
    while (known != ran.size() && effort <= MOST_EFFORT) {
      for (Area area : world.areas()) {
        effort += area.items().size();
      }
      known = ran.size();
      effort += known;
      startWhatCanBe(access.apply(List.copyOf(ran)), new Changes(world, ran));
      do {
        grew = false;
        for (Routine routine : routines) {
          follow(routine);
        }
      } while (grew && effort <= MOST_EFFORT);
    }
    return effort <= MOST_EFFORT;
  }

  /** In the order found. */
  public List<Step> steps() {
    return ran;
  }

  public boolean reaches(Area area) {
    return areas.contains(area.id());
  }

  public boolean canSet(int bit) {
    return bits.get(bit);
  }

  int highest(int variable) {
    return variables.get(variable).highest();
  }

  /** Whether an object is there at the start, or something that can happen shows it. */
  boolean canBeThere(Area area, Item item) {
    return item.visible() || canMake(true, area.id(), item.id());
  }

  private void startWhatCanBe(Access access, Changes changes) {
    for (Routine routine : routines) {
      Area home = routine.home;
      Item owner = routine.owner;
      effort += routine.steps.size();
      if (home != null && !reaches(home)) {
        continue;
      }
      if (home != null && owner instanceof Animation animation) {
        routine.started |= changes.canPlay(home, animation) ? Trigger.TOUCH.bit() : 0;
        continue;
      }
      for (Trigger trigger : conventions.triggers()) {
        if ((routine.started & trigger.bit()) == 0
            && routine.answers(trigger)
            && (home == null
                || owner == null
                || (feels(owner, trigger)
                    && canBeThere(home, owner)
                    && access.allows(home, owner, trigger)))) {
          routine.started |= trigger.bit();
        }
      }
    }
  }

  /** Whether an object of this kind is ever told of a trigger. */
  static boolean feels(Item item, Trigger trigger) {
    return trigger != Trigger.TIMER
        && (item instanceof Solid || (item instanceof Sensor && trigger != Trigger.TOUCH));
  }

  private void follow(Routine routine) {
    for (Trigger trigger : Trigger.values()) {
      if (((routine.started | routine.called) & trigger.bit()) != 0) {
        follow(routine, trigger);
      }
    }
  }

  /** Keeps the interpreter's one flag as two: whether it may be running, and may be skipping. */
  private void follow(Routine routine, Trigger trigger) {
    boolean running = true;
    boolean skipping = false;
    int rejoinsAt = -1;
    effort += routine.steps.size();
    for (int at = 0; at < routine.steps.size(); at++) {
      Step step = routine.steps.get(at);
      Opcode opcode = step.opcode();
      running |= at == rejoinsAt;
      if (step.instruction().trigger() != trigger) {
        continue;
      }
      if (opcode == Opcode.ELSE || opcode == Opcode.ENDIF || opcode == Opcode.OR) {
        boolean wasRunning = running;
        running = skipping || (opcode == Opcode.ENDIF && running);
        skipping = opcode == Opcode.ELSE && wasRunning;
        rejoinsAt =
            opcode == Opcode.OR && wasRunning ? at + 1 + step.instruction().first() : rejoinsAt;
      } else if (running) {
        run(routine, at);
        skipping |= step.isTest() && canGive(step, false);
        running =
            step.isTest() ? canGive(step, true) : opcode != Opcode.END && opcode != Opcode.EXECUTE;
      }
    }
  }

  /** Whether a test can have this outcome. */
  boolean canGive(Step test, boolean outcome) {
    Instruction instruction = test.instruction();
    return switch (test.opcode()) {
      case IFVIS, RIFVIS -> canBe(test, outcome);
      case IFINVIS, RIFINVIS -> canBe(test, !outcome);
      case IFBITEQ ->
          instruction.second() > 1
              ? !outcome
              : (instruction.second() == 1) != outcome || bits.get(instruction.first());
      default ->
          variables.get(instruction.first()).allow(test.opcode(), instruction.second(), outcome);
    };
  }

  private boolean canBe(Step test, boolean visible) {
    LiveItem found = objectOf(test);
    return found == null
        || found.shared()
        || found.item().visible() == visible
        || canMake(visible, test.objectsArea(), found.id());
  }

  /**
   * The object that a step names; null if there is none, or that depends on where the player is.
   */
  @Nullable LiveItem objectOf(Step step) {
    int id = step.instruction().operand(Operand.OBJECT);
    LiveItem shared =
        step.instruction().operand(Operand.AREA) == 0 ? state.find(Area.SHARED, id) : null;
    return shared != null || step.objectsArea() <= 0 ? shared : state.find(step.objectsArea(), id);
  }

  private boolean canMake(boolean visible, int area, int id) {
    return area == Area.SHARED || id >= FIRST_KEPT_ID || showings.canMake(visible, area, id);
  }

  private void run(Routine routine, int index) {
    Step step = routine.steps.get(index);
    if (routine.ran.get(index)) {
      return;
    }
    routine.ran.set(index);
    ran.add(step);
    grew = true;
    int first = step.instruction().first();
    int second = step.instruction().second();
    showings.add(step);
    switch (step.opcode()) {
      case GOTO -> areas.add(first);
      case SETBIT, TOGBIT -> bits.set(first);
      case SETVAR -> variables.get(first).give(second);
      case INCVAR, ADDVAR -> raise(routine, index, step.opcode() == Opcode.INCVAR ? 1 : second);
      case SUBVAR -> variables.get(first).lower();
      case DECVAR -> variables.get(first).raiseFreely();
      case EXECUTE -> call(step);
      default -> {}
    }
  }

  /** A thing that is collected counts once, whichever of its triggers collects it. */
  private void raise(Routine routine, int index, int by) {
    Step step = routine.steps.get(index);
    Values values = variables.get(step.instruction().first());
    if (!routine.runsOnce(index)) {
      values.raiseFreely();
      return;
    }
    for (int other = routine.ran.nextSetBit(0);
        other >= 0;
        other = routine.ran.nextSetBit(other + 1)) {
      Instruction twin = routine.steps.get(other).instruction();
      if (twin.trigger() != step.instruction().trigger()
          && twin.opcode() == step.opcode()
          && twin.first() == step.instruction().first()
          && twin.second() == step.instruction().second()) {
        return;
      }
    }
    values.raise(by);
  }

  private void call(Step step) {
    int id = step.instruction().first();
    for (Area area : world.areas()) {
      Routine routine = callable.get(new ObjectKey(area.id(), id));
      boolean present =
          area.id() == Area.SHARED || step.runsIn() == Step.ANYWHERE || step.runsIn() == area.id();
      if (routine != null && present) {
        routine.called |= step.instruction().trigger().bit();
        countAgain(routine);
      }
    }
    effort += world.areas().size();
  }

  /** A script that others run goes on counting after its object has gone. */
  private void countAgain(Routine routine) {
    for (int at = routine.ran.nextSetBit(0); at >= 0; at = routine.ran.nextSetBit(at + 1)) {
      Step step = routine.steps.get(at);
      if (step.opcode() == Opcode.INCVAR || step.opcode() == Opcode.ADDVAR) {
        variables.get(step.instruction().first()).raiseFreely();
      }
    }
  }
}
