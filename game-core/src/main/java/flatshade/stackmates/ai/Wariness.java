package flatshade.stackmates.ai;

import flatshade.engine.math.Angle;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.state.Blow;
import flatshade.stackmates.state.Unit;
import java.util.List;

/** Keeps a bot out of the rings of blows that have been warned of. It remembers nothing. */
final class Wariness {
  /** It gets this far clear of a ring, and waits if it is within the second margin. */
  private static final double CLEAR = 0.6;

  private static final double WAITING = 2;
  private static final int DIRECTIONS = 8;
  private static final int FURTHEST = 9;

  private Wariness() {}

  /** True if this has taken the decision. */
  static boolean dodge(Mind bot) {
    Unit unit = bot.unit;
    if (!isMarked(bot, unit.x, unit.z, WAITING)) {
      return false;
    }
    for (int cells = 1; cells <= FURTHEST && isMarked(bot, unit.x, unit.z, CLEAR); cells++) {
      for (int i = 0; i < DIRECTIONS; i++) {
        double heading = unit.team.home.yaw() + 180 + 360.0 * i / DIRECTIONS;
        double east = Angle.sin(heading);
        double north = Angle.cos(heading);
        if (!isMarked(bot, unit.x + east * cells, unit.z + north * cells, CLEAR)
            && bot.legs.hasRoom(east, north)) {
          bot.legs.head(east, north);
          return true;
        }
      }
    }
    return true;
  }

  /** A bot that never retreats takes half as long again to notice. */
  private static boolean isMarked(Mind bot, double x, double z, double margin) {
    int reaction = bot.skill.reactionTicks * (bot.skill.knows(Trick.RETREATS) ? 2 : 3) / 2;
    List<Blow> blows = bot.match.blows;
    for (int i = 0; i < blows.size(); i++) {
      Blow blow = blows.get(i);
      if (bot.match.ticks - blow.warnedTick >= reaction
          && blow.threatens(bot.unit.team)
          && blow.covers(x, z, margin)) {
        return true;
      }
    }
    return false;
  }
}
