package flatshade.engine.check;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Leg;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.Stance;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/** Looks for animations that cannot play as they were meant to. */
public final class AnimationChecks {

  private final WorldState state;
  private final Changes changes;
  private final Findings findings;
  private final Set<ObjectKey> animated = new LinkedHashSet<>();

  private AnimationChecks(World world, Findings findings) {
    state = new WorldState(world);
    changes = new Changes(world);
    this.findings = findings;
  }

  public static void run(World world, Function<Instruction, Origin> origins, Findings findings) {
    AnimationChecks checks = new AnimationChecks(world, findings);
    for (Area area : world.areas()) {
      for (Row row : Row.all(area.rows(), "animation")) {
        findings.warn(row.origin(), "an animation needs a block of steps: { ... }");
      }
      for (LiveAnimation animation : checks.state.animations(area.id())) {
        checks.examine(area, animation);
      }
    }
    for (Step step : Step.all(world)) {
      Origin origin = origins.apply(step.instruction());
      if (step.opcode() == Opcode.STARTANIM && origin.line() > 0 && !checks.startsOne(step)) {
        findings.warn(origin, "'animate' names no animation, nor an object that one moves");
      }
    }
  }

  private boolean startsOne(Step step) {
    int id = step.instruction().first();
    return animated.contains(new ObjectKey(step.objectsArea(), id))
        || animated.contains(new ObjectKey(Area.SHARED, id));
  }

  private void examine(Area area, LiveAnimation live) {
    Animation animation = live.animation();
    note(area, animation.id());
    for (int id : animation.members()) {
      note(area, id);
      LiveItem member = state.find(area.id(), id);
      if (member == null) {
        findings.warnThat(area, animation, "moves object " + id + ", which does not exist");
      } else if (!LiveAnimation.isMovable(member.item()) && id != animation.id()) {
        String what = Findings.describe(member.item());
        findings.warnThat(
            area, animation, "cannot move " + what + "; only shapes and sensors move");
      }
    }
    boolean holds = animation.legs().contains(new Leg.Hold());
    int ticks = 0;
    for (Leg leg : animation.legs()) {
      ticks += leg.ticks();
    }
    if (!changes.canPlay(area, animation)) {
      boolean started = animation.running() || changes.isStarted(area, animation);
      findings.warnThat(
          area,
          animation,
          started
              ? "never plays: it is hidden, and no script shows it"
              : "never plays: start it with 'animate', or mark it 'running'");
    } else if (holds && !changes.isStarted(area, animation)) {
      findings.warnThat(
          area, animation, "holds for ever, since no script starts it again with 'animate'");
    }
    if (animation.repeating() && ticks == 0 && !holds) {
      findings.warnThat(area, animation, "repeats, but takes no time; give it a 'pause'");
    } else if (animation.repeating()
        && !live.members().isEmpty()
        && animation.label().origin().line() > 0
        && !live.finalStance().matches(Stance.AS_WRITTEN)) {
      findings.warnThat(
          area, animation, "repeats, but does not end where it began, so its objects jump back");
    }
    if (animation.members().isEmpty() && !live.finalStance().equals(Stance.AS_WRITTEN)) {
      findings.warnThat(area, animation, "moves nothing; name its objects after 'with'");
    }
  }

  private void note(Area area, int id) {
    animated.add(new ObjectKey(area.id(), id));
    animated.add(new ObjectKey(Step.ANYWHERE, id));
  }
}
