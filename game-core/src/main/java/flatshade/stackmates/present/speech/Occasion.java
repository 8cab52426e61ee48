package flatshade.stackmates.present.speech;

import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Order;
import java.util.List;

/** Why a unit speaks. */
enum Occasion {
  FOLLOW(0, 1),
  ATTACK(0, 1),
  HOLD(0, 1),
  WORK(0, 1),
  WIN(0, 1),
  THEFT(2, 5),
  ROBBED(2, 8),
  ALARM(2, 12),
  PANIC(2, 9),
  GLOAT(2, 7),
  SPILL(3, 15),
  RIDE(3, 15),
  EMPTY(4, 25),
  HELLO(4, 12),
  BUILD(6, 20),
  FIGHT(6, 18),
  HAUL(7, 16);

  static final List<Occasion> ALL = List.of(values());

  /** How long ago the last remark must have begun. The less, the more this one matters. */
  final int quietTicks;

  /** The same, for the last remark on this occasion. */
  final int restTicks;

  Occasion(int quietSeconds, int restSeconds) {
    quietTicks = quietSeconds * Match.TICKS_PER_SECOND;
    restTicks = restSeconds * Match.TICKS_PER_SECOND;
  }

  static Occasion of(Order.Kind order) {
    return switch (order) {
      case FOLLOW -> FOLLOW;
      case ATTACK -> ATTACK;
      case HOLD -> HOLD;
      case BUILD, FREE -> WORK;
    };
  }
}
