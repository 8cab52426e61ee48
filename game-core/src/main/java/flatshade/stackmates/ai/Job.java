package flatshade.stackmates.ai;

import java.util.List;

/** What a captain has given a unit to do. */
enum Job {
  /** Fetch, stack, open and repair. */
  WORK,
  /** Go for the target, fighting whatever is met on the way. */
  ATTACK,
  /** Stay near the target or the spot, and fight from there. */
  GUARD,
  /** Get to the spot, shooting without stopping. */
  RUN,
  /** Get to a rival's pad at the spot, shooting without stopping, and take what is on it. */
  STEAL,
  /** Lift or board the target, and bring it to the spot. */
  DELIVER,
  /** Carry crates to the spot. */
  HAUL,
  /** Carry crates to the spot, and build a stack of them there. */
  FORTIFY;

  static final List<Job> ALL = List.of(values());
}
