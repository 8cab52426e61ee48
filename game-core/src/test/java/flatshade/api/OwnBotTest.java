package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import flatshade.cli.Jar;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Bot;
import flatshade.stackmates.Lookout;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.Tournament;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.UnitView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bot of one's own: what it knows, how it gets about, and where it can be entered. */
class OwnBotTest {
  /** The bases are out of each other's sight, and a wall stands east of the first. */
  private static final World FIELD =
      WorldText.parse(
          "field",
          """
          flatshade 1; rules stackmates
          area field {
            box at -20 -1 -20 size 110 1 40 colour grey
            box at 8 0 -20 size 1 6 30 colour red
            marker base 1 at 0 0 -10; marker pad 1 at 0 0 0; marker drop 1 at -10 0 -10
            marker base 2 at 70 0 -10; marker pad 2 at 70 0 0; marker drop 2 at 80 0 -10
          }
          """);

  private Lookout seen;

  private Scenario play(Bot bot) {
    Bot watched =
        (unit, lookout) -> {
          seen = lookout;
          return bot.command(unit, lookout);
        };
    Setup setup = Setup.EMPTY.with("teams", "mine,idle").with("start-size", 1);
    Scenario field = Scenario.of(Stackmates.start(setup, FIELD, Map.of("mine", () -> watched)));
    field.tick();
    return field;
  }

  @Test
  void aRouteLeadsRoundAWall() {
    Scenario field = play((unit, lookout) -> lookout.towards(unit, 16, -10, 1));
    UnitView walker = field.team(0).units().get(0);
    assertThat(field.runUntil(() -> walker.distanceTo(16, -10) < 1.5, 30 * Scenario.SECOND))
        .isTrue();
    assertThat(seen.canReach(walker, 0, 5)).isTrue();
  }

  @Test
  void itsListsHoldNothingThatIsOutOfSight() {
    Scenario field = play((unit, lookout) -> Command.IDLE);
    UnitView near = field.addUnit(1, "rivet", -3, -5);
    UnitView far = field.addUnit(1, "rivet", 50, 0);
    LoadView farCrate = field.addCrate(52, 5);
    field.fillPad(1, 1);
    field.run(Scenario.SECOND);

    assertThat(seen.enemies()).containsExactly(near);
    assertThat(seen.team(1).units()).containsExactly(near);
    assertThat(seen.find(near.id())).isEqualTo(near);
    assertThat(seen.find(far.id())).isNull();
    assertThat(seen.crates()).doesNotContain(farCrate);
    assertThatThrownBy(() -> seen.team(1).pad().slots()).hasMessageContaining("sight");
    assertThatThrownBy(() -> seen.team(1).tally("builds")).isInstanceOf(BadInput.class);
    assertThatThrownBy(() -> seen.action(seen.enemies().get(0))).hasMessageContaining("not one of");
  }

  @Test
  void anEnemyThatItRemembersTellsItNothingFromTheFog() {
    Scenario field = play((unit, lookout) -> Command.IDLE);
    UnitView spy = field.addUnit(1, "rivet", -3, -5);
    field.run(Scenario.SECOND);
    UnitView remembered = seen.enemies().get(0);
    field.hold(spy, Command.move(0, Command.FULL));
    field.runUntil(() -> spy.z() > 14, 10 * Scenario.SECOND);
    field.hold(spy, Command.move(Command.FULL, 0));
    assertThat(field.runUntil(() -> spy.x() > 40, 20 * Scenario.SECOND)).isTrue();

    assertThat(remembered.inSight()).isFalse();
    assertThatThrownBy(remembered::x).hasMessageContaining("sight");
    field.wear(spy, spy.health());
    field.run(2);
    assertThat(spy.gone()).isTrue();
    assertThat(remembered.gone()).as("whether it fell unseen").isFalse();
    assertThatThrownBy(() -> seen.team(1).sees(seen.team().units().get(0)), "what the enemy sees")
        .isInstanceOf(BadInput.class);
  }

  @Test
  void aBotThatGivesNoCommandIsNamed() {
    assertThatThrownBy(() -> play((unit, lookout) -> null))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("mine");
  }

  @Test
  void aTournamentSeatsItUnderItsNameInEverySeat() {
    List<String> seats = new ArrayList<>();
    Bot quitter =
        (unit, lookout) -> {
          if (lookout.ticks() == 0) {
            seats.add(lookout.team().player() + " " + lookout.team().index());
          }
          return Command.IDLE;
        };
    Setup setup =
        Setup.EMPTY.with("teams", "quitter,idle").with("start-size", 1).with("seconds", 10);
    Tournament.Result result = new Tournament(setup, FIELD).enter("quitter", () -> quitter).play(2);
    assertThat(seats).containsExactly("quitter 0", "quitter 1");
    assertThat(result.wins().get(0) + result.wins().get(1) + result.draws()).isEqualTo(2);
    assertThatThrownBy(() -> new Tournament(setup).enter("hard", () -> quitter).play(1))
        .hasMessageContaining("built-in");
  }

  @Test
  void theJarEntersTheExampleBotWhichBuildsByItsPlan(@TempDir Path folder) throws Exception {
    Path classes = Programs.compile(Programs.EXAMPLE.resolve("main"), folder);
    JsonObject result =
        Jar.run(
                "match",
                "--teams=stacker,idle",
                "--seconds=90",
                "--json",
                "--bot=stacker=example.Stacker",
                "--bot-path=" + classes)
            .json()
            .getAsJsonObject();
    assertThat(result.getAsJsonObject("builds").get("team-mate").getAsInt()).isPositive();
    assertThat(result.getAsJsonObject("builds").get("heavy").getAsInt()).isPositive();
    assertThat(result.getAsJsonObject("results").get("rivet").getAsInt()).isPositive();

    Jar lost = Jar.run("match", "--teams=stacker,idle", "--bot=stacker=example.Stacker");
    assertThat(lost.exit()).isEqualTo(1);
    assertThat(lost.err()).contains("example.Stacker", "--bot-path");
  }
}
