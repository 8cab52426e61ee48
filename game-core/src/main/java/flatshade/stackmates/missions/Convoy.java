package flatshade.stackmates.missions;

import flatshade.engine.messages.Message;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guests, captives or vehicles on their way to a spot, and which of them have got there. */
final class Convoy {
  /** An escorted guest walks only while a friend is this near. */
  private static final double COMPANY = 6;

  final List<Actor> arrived = new ArrayList<>();

  /** Those who are rescued walk alone, and leave once they are there. */
  private final boolean isRescue;

  Convoy(boolean isRescue) {
    this.isRescue = isRescue;
  }

  /** Moves them on, and says so if one is lost. */
  @Nullable Message tick(Referee referee, List<Actor> members, Site goal) {
    Team player = referee.match().teams.get(0);
    Message failure = null;
    for (int i = 0; i < members.size(); i++) {
      Actor actor = members.get(i);
      if (arrived.contains(actor)) {
        continue;
      }
      if (!actor.alive()) {
        failure =
            actor instanceof Unit
                ? Message.of("stackmates.modes.mission.guest-lost")
                : Message.of("stackmates.modes.mission.prize-lost");
      } else if (goal.contains(actor) && !actor.isEnemyOf(player)) {
        arrived.add(actor);
        if (isRescue && actor instanceof Unit unit && unit.guest) {
          referee.dismiss(unit);
        }
      } else if (actor instanceof Unit guest && guest.guest) {
        lead(referee, guest, goal, isRescue || hasCompany(guest));
      }
    }
    return failure;
  }

  private static void lead(Referee referee, Unit guest, Site goal, boolean onward) {
    boolean walking = guest.order.x() == goal.x && guest.order.z() == goal.z;
    if (onward != walking) {
      referee.order(guest, onward ? Order.hold(goal.x, goal.z) : Order.hold(guest.x, guest.z));
    }
  }

  private static boolean hasCompany(Unit guest) {
    List<Unit> mates = guest.team.units;
    for (int i = 0; i < mates.size(); i++) {
      if (!mates.get(i).guest && mates.get(i).distanceTo(guest) <= COMPANY) {
        return true;
      }
    }
    return false;
  }

  void sync(MatchLedger ledger) {
    ledger.entities("arrived", arrived);
  }
}
