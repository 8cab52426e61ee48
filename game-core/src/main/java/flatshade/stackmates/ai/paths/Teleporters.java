package flatshade.stackmates.ai.paths;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises solids whose touch script is a GOTO, and lists those that are there now. */
final class Teleporters {
  /** The middle of a teleporter, in cells, and the place where it comes out. */
  record Hop(double x, double z, Place exit) {}

  /** Each step of a search weighs every hop. The rest still work, but are found only by chance. */
  private static final int MOST_HOPS = 32;

  final List<Hop> hops = new ArrayList<>();

  private final Terrain terrain;

  Teleporters(Terrain terrain) {
    this.terrain = terrain;
    findAll();
  }

  /** Where touching a solid sends a body, if it does. */
  @Nullable Place exitOf(@Nullable LiveItem touched) {
    List<Instruction> script = touched == null ? List.of() : touched.script().instructions();
    for (int i = 0; i < script.size(); i++) {
      Instruction step = script.get(i);
      if (step.opcode() == Opcode.GOTO && step.trigger() == Trigger.TOUCH) {
        return terrain.entrance(step.second());
      }
    }
    return null;
  }

  /** Call whenever a solid has come, gone or moved. */
  void findAll() {
    hops.clear();
    for (LiveItem item : terrain.world().present()) {
      Place exit = item.visible() && hops.size() < MOST_HOPS ? exitOf(item) : null;
      if (exit != null) {
        Point corner = item.position();
        Point size = item.item().size();
        hops.add(
            new Hop(
                Point.inCells(corner.x()) + Point.inCells(size.x()) / 2,
                Point.inCells(corner.z()) + Point.inCells(size.z()) / 2,
                exit));
      }
    }
  }
}
