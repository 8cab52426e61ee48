package flatshade.stackmates;

import flatshade.engine.play.StateHash;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Lineup;

/** A number that stands for what a snapshot leaves out: the rules, the lineup and the world. */
final class Identity {
  private Identity() {}

  static int of(Match match) {
    Lineup lineup = match.lineup;
    StateHash hash = new StateHash().add(Stackmates.RULES).add(match.mode().id());
    hash.add(lineup.teamSize())
        .add(lineup.startSize())
        .add(lineup.weapons().id())
        .add(lineup.seconds())
        .add(lineup.seed());
    hash.add(String.join(",", Ids.all(lineup.perks().all())));
    for (Lineup.Entrant team : lineup.teams()) {
      hash.add(team.player()).add(team.seats()).add(team.side());
    }
    if (match.mode() instanceof Mission mission) {
      hash.add(mission.difficulty().name());
    }
    for (Row row : match.arena.rows()) {
      hash.add(row.keyword()).add(String.join(" ", row.values()));
    }
    for (LiveItem item : match.terrain.world().present()) {
      for (int axis = 0; axis < 3; axis++) {
        hash.add(item.item().position().on(axis)).add(item.item().size().on(axis));
      }
    }
    for (Script script : match.terrain.world().allScripts()) {
      for (Instruction step : script.instructions()) {
        hash.add(step.opcode().name()).add(step.first()).add(step.second());
      }
    }
    return hash.toString().hashCode();
  }
}
