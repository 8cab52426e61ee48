package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.collision.Body;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteFindersTest {
  @ParameterizedTest
  @CsvSource({"hold-out, false", "last-team, true"})
  void routesGoRoundStacksOnlyWhereTheyLast(String mode, boolean straight) {
    Match match =
        Stackmates.start(Setup.EMPTY.with("teams", "idle,idle").with("mode", mode)).match();
    Team team = match.teams.get(0);
    Unit unit = team.units.get(0);
    Place beyond = team.home.ahead(6);
    match.referee().addStack(team, match.content.stacks.get(0), team.home.ahead(3));
    RouteFinders finders = new RouteFinders(match);
    finders.refresh();

    Body from = new Body(0, 0).moveTo(team.home.x(), team.home.y(), team.home.z());
    assertThat(finders.of(unit).isStraight(from, beyond.x(), beyond.z())).isEqualTo(straight);
  }
}
