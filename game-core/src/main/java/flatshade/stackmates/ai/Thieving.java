package flatshade.stackmates.ai;

import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends one of a team to a rival's pad: now and then, and whenever a build is seen ripening there.
 */
final class Thieving {
  private static final int PATIENCE_TICKS = 16 * Match.TICKS_PER_SECOND;

  /** Further than this, a build would be open before the thief got there. */
  private static final double WORTH_THE_RUN = 40;

  private static final double AT_THE_PAD = 6;

  /** It waits here, out of most guns' range, until there is something on the pad. */
  private static final double LURKING_RANGE = 11;

  private final Match match;
  private final Team team;
  private final Rival skill;
  private final Intel intel;
  private @Nullable Unit thief;
  private @Nullable Pad pad;
  private int sentTick;

  Thieving(Match match, Team team, Rival skill, Intel intel) {
    this.match = match;
    this.team = team;
    this.skill = skill;
    this.intel = intel;
  }

  /** Gives the thief its job, and takes it out of the list. */
  void assign(List<Mind> bots) {
    if (thief != null
        && (thief.gone
            || (thief.carried != null && pad != null && thief.distanceTo(pad) < AT_THE_PAD)
            || match.ticks - sentTick > PATIENCE_TICKS
            || intel.intruder != null)) {
      thief = null;
    }
    if (thief == null
        && skill.thiefSeconds > 0
        && bots.size() > 1
        && team.baseStands()
        && intel.intruder == null) {
      choose(bots);
    }
    for (int i = 0; i < bots.size() && pad != null; i++) {
      if (bots.get(i).unit == thief) {
        bots.remove(i).assign(Job.STEAL, null, pad.x, pad.y, pad.z, LURKING_RANGE);
      }
    }
  }

  private void choose(List<Mind> bots) {
    int waited = match.ticks - sentTick;
    boolean due = waited > skill.thiefSeconds * Match.TICKS_PER_SECOND;
    double least = Double.MAX_VALUE;
    for (int p = 0; p < match.pads.size(); p++) {
      Pad each = match.pads.get(p);
      boolean tempting = waited > PATIENCE_TICKS / 2 && match.isRipening(each);
      for (int i = 0; i < bots.size() && each.working() && !each.isOpenTo(team); i++) {
        Unit unit = bots.get(i).unit;
        double distance =
            unit.distanceTo(each) * (unit.has(Trait.RAIDS) || unit.has(Trait.HIDES) ? 0.5 : 1);
        if ((due || tempting)
            && distance < Math.min(least, WORTH_THE_RUN)
            && unit.cratesCarried() < 2) {
          least = distance;
          thief = unit;
          pad = each;
        }
      }
    }
    sentTick = thief == null ? sentTick : match.ticks;
  }

  void sync(MatchLedger ledger) {
    thief = ledger.entity("thief", thief);
    pad = ledger.optional("pad", pad, match.pads);
    sentTick = ledger.number("sent-tick", sentTick);
  }
}
