package flatshade.stackmates.ai;

import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** A bot's work when a goal wants crates somewhere other than on the pad. It remembers nothing. */
final class Porter {
  private static final int CRATES_IN_A_STACK = 2;

  private final Mind bot;
  private final Unit unit;
  private final Forager forager;

  Porter(Mind bot, Forager forager) {
    this.bot = bot;
    this.forager = forager;
    unit = bot.unit;
  }

  /** False if there are no crates to be had. */
  boolean work(@Nullable Entity claimed) {
    Pad pad = unit.team.pad;
    boolean builds = bot.job == Job.FORTIFY;
    int crates = unit.vehicle == null ? unit.cratesCarried() : unit.vehicle.cargo.size();
    if (crates < (builds ? CRATES_IN_A_STACK : 1)) {
      return pad != null && forager.fetch(pad, claimed);
    }
    boolean hasRoom = crates < Math.min(bot.skill.tower, bot.match.balance.mostCarried);
    if (!builds && hasRoom && pad != null && unit.vehicle == null && forager.topUp(pad, claimed)) {
      return true;
    }
    bot.legs.goTo(bot.spotX, bot.spotY, bot.spotZ, 0);
    if (builds && unit.distanceTo(bot.spotX, bot.spotZ) < bot.spotRange) {
      // Among loose crates, the button builds only once the tower is full.
      Prompt.Verb verb = bot.match.action(unit).verb;
      if (verb == Prompt.Verb.BUILD || verb == Prompt.Verb.PILE_ON) {
        bot.press(Controls.ACT);
      }
    }
    return true;
  }
}
