package flatshade.stackmates.ai.paths;

import flatshade.engine.script.Effects;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.MissingObject;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveAnimation;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A copy of an arena in which scripts are run to see what they would do. */
final class Rehearsal {
  /** What scripts can change. */
  static final class Scene {
    private final boolean[] shown;
    private final boolean[] destroyed;
    private final List<LiveAnimation.Progress> animations = new ArrayList<>();
    private final int[] variables = new int[WorldState.SLOTS];
    private final boolean[] bits = new boolean[WorldState.SLOTS];

    Scene(WorldState world) {
      for (LiveAnimation animation : world.animations()) {
        animations.add(animation.progress());
      }
      List<LiveItem> items = world.present();
      shown = new boolean[items.size()];
      destroyed = new boolean[items.size()];
      for (int i = 0; i < shown.length; i++) {
        shown[i] = items.get(i).visible();
        destroyed[i] = items.get(i).destroyed();
      }
      for (int i = 0; i < WorldState.SLOTS; i++) {
        variables[i] = world.variable(i);
        bits[i] = world.bit(i);
      }
    }

    boolean hasBitsOf(Scene other) {
      return Arrays.equals(bits, other.bits);
    }
  }

  /** A script that counts is set off up to this many times. */
  private static final int MOST_TIMES = 64;

  private static final int MOST_PAUSES = 16;

  /** Once one rehearsal has run this many instructions, it sets nothing more off. */
  private static final int MOST_INSTRUCTIONS = 4096;

  final Terrain terrain;

  private final WorldState world;
  private final Interpreter interpreter;
  private final boolean[] flipped;
  private int instructions;
  private boolean counted;

  Rehearsal(Terrain original) {
    world = new WorldState(original.world().world(), original.world().ticksPerSecond());
    terrain = new Terrain(world, original.bounds());
    flipped = new boolean[world.present().size()];
    Effects tally =
        new Effects() {
          @Override
          public void running(Script script, Instruction instruction) {
            instructions++;
            counted |= instruction.opcode().counts();
          }
        };
    interpreter = new Interpreter(world, tally, MissingObject.FAILS_TESTS);
  }

  Scene scene() {
    return new Scene(world);
  }

  void set(Scene scene) {
    for (int i = 0; i < scene.animations.size(); i++) {
      world.animations().get(i).restore(scene.animations.get(i));
    }
    for (int i = 0; i < flipped.length; i++) {
      world.present().get(i).restore(scene.shown[i], scene.destroyed[i]);
    }
    for (int i = 0; i < WorldState.SLOTS; i++) {
      world.setVariable(i, scene.variables[i]);
      world.setBit(i, scene.bits[i]);
    }
  }

  /**
   * Sets off an item's script in a scene. Whatever that shows or hides is left so, even if the
   * script would put it back after a wait.
   *
   * @return how many times it had to be set off; 0 if it showed and hid nothing
   */
  int play(Scene scene, int item, Trigger trigger) {
    set(scene);
    Arrays.fill(flipped, false);
    instructions = 0;
    int needed = 0;
    counted = true;
    for (int time = 1;
        time <= MOST_TIMES && counted && world.present().get(item).visible();
        time++) {
      counted = false;
      needed = run(scene, world.present().get(item).script(), trigger) ? time : needed;
    }
    // A switch may only leave word for a timer script.
    if (needed == 0 && run(scene, Script.NONE, Trigger.TIMER)) {
      needed = 1;
    }
    for (int i = 0; i < flipped.length; i++) {
      if (flipped[i]) {
        world.present().get(i).setVisible(!scene.shown[i]);
      }
    }
    return needed;
  }

  /**
   * Takes each animation that a script has just started to where it next stops. True if any was.
   */
  private boolean finishMoves(Scene scene) {
    boolean moved = false;
    for (int i = 0; i < scene.animations.size(); i++) {
      LiveAnimation animation = world.animations().get(i);
      LiveAnimation.Progress before = scene.animations.get(i);
      boolean started =
          !before.playing() && animation.playing() && animation.progress().leg() == before.leg();
      for (int leg = before.leg();
          started && leg < animation.animation().legs().size() && (!moved || animation.underWay());
          leg++) {
        moved |= animation.underWay();
        animation.restore(new LiveAnimation.Progress(leg + 1, 0, true));
      }
    }
    return moved;
  }

  /** True if the pass showed, hid or moved something for the first time. */
  private boolean run(Scene scene, Script script, Trigger trigger) {
    boolean fresh = false;
    interpreter.begin(script, trigger.bit());
    for (int pauses = 0;
        interpreter.running() && pauses < MOST_PAUSES && instructions < MOST_INSTRUCTIONS;
        pauses++) {
      int revision = world.showings();
      interpreter.resume();
      fresh |= finishMoves(scene);
      for (int i = 0; revision != world.showings() && i < flipped.length; i++) {
        if (!flipped[i] && world.present().get(i).visible() != scene.shown[i]) {
          flipped[i] = true;
          fresh = true;
        }
      }
    }
    return fresh;
  }
}
