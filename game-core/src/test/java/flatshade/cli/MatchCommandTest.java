package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import flatshade.engine.play.Command;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.StuckMeter;
import flatshade.stackmates.Tournament;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
  @Test
  void winsFollowTheTeamsWhileTheSeatsRotate() {
    JsonObject result =
        Jar.run("match", "--teams=idle,hard", "--games=2", "--seconds=30", "--json")
            .json()
            .getAsJsonObject();

    assertThat(result.keySet())
        .contains("games", "draws", "medianSeconds", "stuckShare", "ticks", "ticksPerSecond");
    assertThat(result.get("wins")).hasToString("[0,2]");
    assertThat(result.get("seatWins")).hasToString("[1,1]");
    assertThat(result.getAsJsonObject("builds").keySet())
        .containsExactlyElementsOf(Ids.all(Recipe.ALL));
  }

  @Test
  void gamesOnEveryCoreGiveTheResultOfGamesInTurn() {
    Setup setup = Setup.EMPTY.with("teams", "hard,easy,normal").with("seconds", 40).with("seed", 5);

    JsonObject result =
        Jar.run(
                "match",
                "--teams=hard,easy,normal",
                "--seconds=40",
                "--seed=5",
                "--games=8",
                "--json")
            .json()
            .getAsJsonObject();

    result.remove("ticksPerSecond");
    assertThat(result).isEqualTo(new Gson().toJsonTree(new Tournament(setup).play(8)));
  }

  @Test
  void alliancesRotateWithTheirTeams() {
    Jar run =
        Jar.run(
            "match",
            "--teams=hard,idle,idle",
            "--allies=1+2",
            "--games=3",
            "--seconds=10",
            "--json");

    assertThat(run.json().getAsJsonObject().get("wins")).hasToString("[3,3,0]");
  }

  @Test
  void aRecordingReplaysToTheSameEnd(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("one.replay");
    Jar.run("match", "--teams=hard,normal", "--seconds=40", "--seed=7", "--record", file);
    Stackmates game =
        Stackmates.start(
            Setup.EMPTY.with("teams", "hard,normal").with("seconds", 40).with("seed", 7));
    game.playOut();

    Replay replay = Replay.parse(Files.readString(file));
    Stackmates replayed = Stackmates.start(replay.setup());
    replay.playInto(replayed);
    assertThat(replayed.ended()).isTrue();
    assertThat(replayed.hash()).isEqualTo(game.hash());
  }

  @Test
  void theMeterCountsAUnitThatPushesAtAWallAndNotOneThatRests() {
    Setup setup = Setup.EMPTY.with("teams", "you,idle").with("start-size", 1);
    Stackmates game = Stackmates.start(setup);
    StuckMeter meter = new StuckMeter();
    for (int tick = 0; tick < 60 * Match.TICKS_PER_SECOND; tick++) {
      game.tick(List.of(Command.move(0, -Command.FULL)));
      meter.watch(game.match());
    }
    assertThat(meter.share()).isBetween(0.45, 0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --teams=hard,brutal                     | There is no team "brutal". Try: easy, normal, hard
          --teams=hard                            | 2 to 4 teams
          --teams=hard,,easy                      | There is no team ""
          --teams=                                | must name some bots
          --teams=you,hard                        | cannot play
          --teams=hard,easy --games=0             | --games must be from 1
          --teams=hard,easy --arena=moon          | Try: harbour
          --teams=hard,easy --arena=missing.world | Cannot read missing.world
          --teams=hard,easy --team-size=41        | from 1 to 40
          --teams=hard,easy --mission=any         | Name just one team
          """)
  void aBadValueIsNamed(String arguments, String message) {
    Jar run = Jar.run((Object[]) ("match " + arguments).split(" ", -1));

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains(message);
  }
}
