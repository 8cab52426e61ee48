package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.WorldText;

/** A floor whose top is at height 0, and whatever a test writes on it. */
final class Yard {
  static final double MARGIN = 1.0 / 8;

  final WorldState state;
  final CollisionSpace space;
  final Mover mover;
  final Hit hit = new Hit();

  Yard(String objects) {
    String text =
        """
        flatshade 1
        rules driller
        area yard {
          entrance start at 0 0 0
          box floor at -100 -1 -100 size 200 1 200 colour grey
          %s
        }
        """;
    state = new WorldState(WorldText.parse("yard.world", text.formatted(objects)));
    space = new CollisionSpace(state.present()).withFlatMargin(MARGIN);
    mover = new Mover(space);
  }

  static Body bodyAt(double x, double y, double z) {
    return new Body(0.25, 2).moveTo(x, y, z);
  }

  static String name(LiveItem item) {
    return item == null ? "nothing" : item.item().label().name();
  }

  LiveItem item(String name) {
    return state.present().stream()
        .filter(item -> name(item).equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Walks in equal strides, keeping to the ground. */
  void walk(Body body, double dx, double dz, int strides, double climb) {
    for (int i = 0; i < strides; i++) {
      mover.walk(body, dx / strides, dz / strides, climb);
      mover.drop(body, 100);
    }
  }
}
