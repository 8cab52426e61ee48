package flatshade.web.stackmates;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Blow;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.PlainObject;
import java.util.List;

/** What the element's {@code state()} says of a match. */
public final class StateReport {
  private StateReport() {}

  /** The player is whoever has the first of the seats that are played here. */
  public static void fill(PlainObject state, Match match, List<Seat> own) {
    state.put("world", match.arena.world().name());
    // With no unit to speak of, the player is at the first team's door.
    Team first = own.isEmpty() ? match.teams.get(0) : own.get(0).team;
    PlainObject player = state.child("player").put("yaw", first.home.yaw());
    player.put("x", first.home.x()).put("y", first.home.y()).put("z", first.home.z());
    for (Seat seat : match.seats) {
      PlainObject report =
          state.append("seats").put("team", seat.team.index).put("present", seat.present);
      if (seat.unit != null) {
        describe(report, match, seat.unit);
        if (own.indexOf(seat) == 0) {
          describe(player, match, seat.unit);
        }
      }
    }
    for (Team team : match.teams) {
      describe(state.append("teams"), match, team);
    }
    for (Crate crate : match.crates) {
      place(state.append("crates"), crate)
          .put("state", Ids.of(crate.state))
          .put("ingredient", crate.ingredient == null ? "" : crate.ingredient.id());
    }
    for (Structure building : match.structures) {
      place(state.append("buildings"), building)
          .put("name", building.name)
          .put("health", building.health);
    }
    for (Blow blow : match.blows) {
      state.append("blows").put("x", blow.x).put("z", blow.z).put("radius", blow.radius);
    }
    for (Stack stack : match.stacks) {
      place(state.append("stacks"), stack).put("kind", stack.kind.id());
    }
  }

  private static void describe(PlainObject report, Match match, Team team) {
    report
        .put("name", team.colour().title().toString())
        .put("score", team.score)
        .put("out", team.out);
    report.put("player", team.player());
    report.put("won", match.winners.contains(team)).put("damage", team.stat(Stat.DAMAGE));
    Pad pad = team.pad;
    if (pad != null) {
      report.child("pad").put("x", pad.x).put("z", pad.z).put("slots", pad.slots());
    }
    for (Unit unit : team.units) {
      describe(report.append("units"), match, unit);
    }
  }

  private static void describe(PlainObject report, Match match, Unit unit) {
    Weapon weapon = unit.weapon;
    place(report, unit).put("id", unit.id).put("yaw", unit.yaw).put("health", unit.health);
    report.put("weapon", weapon == null ? "" : Ids.of(weapon)).put("ammo", unit.ammo);
    report.put("carrying", unit.carried != null).put("order", Ids.of(unit.order.kind()));
    report.put("action", Ids.of(match.action(unit).verb)).put("slot", match.action(unit).slot);
    report.put("kick", Ids.of(match.kick(unit).verb)).put("crates", unit.cratesCarried());
  }

  private static PlainObject place(PlainObject report, Entity entity) {
    return report.put("x", entity.x).put("y", entity.y).put("z", entity.z);
  }
}
