package flatshade.freescape.games.plain;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Story;
import flatshade.freescape.styles.modern.Autopilot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlainTest {
  private static final World LAST_LIGHT =
      WorldText.parse("puzzle", Bundled.text("/flatshade/templates/puzzle.world"));

  private static World world(String rows, String script) {
    return WorldText.parse(
        "test",
        """
        flatshade 1; rules plain
        %s
        area hall {
          box at 0 0 0 size 127 1 127
          entrance at 64 1 60
          box at 60 1 66 size 8 8 1 { %s }
        }"""
            .formatted(rows, script));
  }

  private static Simulation simulation(Playthrough game) {
    return game.game().simulation();
  }

  private static String route() throws IOException {
    return Files.readString(Path.of("src/test/resources/routes/last-light.route"));
  }

  @Test
  void lastLightIsWonInClassicStyleWithDrySocks() throws IOException {
    Playthrough game = Playthrough.start(LAST_LIGHT).play(route());
    assertThat(game.ending()).isEqualTo("won");
    assertThat(game.variable("socks")).isEqualTo(4);
  }

  @Test
  void lastLightIsWonInModernStyle() throws IOException {
    assertThat(Autopilot.follow(LAST_LIGHT, Setup.EMPTY, route()).simulation.ending())
        .isEqualTo(Ending.WON);
  }

  @Test
  void lastLightIsNotWonWithTheBuoysUnrung() throws IOException {
    assertThat(
            Playthrough.start(LAST_LIGHT)
                .play(route().replace("fire wait:3", "wait:3"))
                .object("padlock", "rock")
                .visible())
        .isTrue();
  }

  @Test
  void aGaugeStopsAtBothEnds() {
    Playthrough game =
        Playthrough.start(
            world(
                "gauge coins \"Coins\" 0 of 3",
                "on shot { decrease coins; loop 5; increase coins; again; increase coins by 9 }"));
    assertThat(game.play("fire").variable("coins")).isEqualTo(3);
    assertThat(
            Playthrough.start(world("gauge coins \"Coins\" 0 of 3", "on shot: decrease coins"))
                .play("fire")
                .variable("coins"))
        .isZero();
  }

  @Test
  void aFatalGaugeDrainsWarnsAndLosesInTheAuthorsWords() {
    Playthrough game =
        Playthrough.start(world("gauge air \"Air\" 8 of 8 drains 2 fatal \"No air.\"", ""))
            .play("wait:12");
    assertThat(simulation(game).warning()).hasToString("Running low: Air");
    assertThat(game.play("wait:4").ending()).isEqualTo("lost");
    assertThat(Story.ending(simulation(game))).singleElement().hasToString("No air.");
  }

  @Test
  void harmGoesToTheGaugeThatTakesItWhichThenRefills() {
    Playthrough game =
        Playthrough.start(
                world(
                    "gauge coins \"Coins\" 5 of 9; gauge health \"Health\" 9 of 9 takes-harm refills 1",
                    "on shot: shield -4"))
            .play("fire");
    assertThat(List.of(game.variable("coins"), game.variable("health"))).containsExactly(5, 5);
    assertThat(game.play("wait:2").variable("health")).isEqualTo(7);
  }

  @Test
  void gaugesThingsAndTheGoalOutlastASave() {
    World world =
        world(
            "gauge coins \"Coins\" 5 of 9; thing key \"Brass key\"; goal \"Get out\" carrying key; goal \"Find the key\"",
            "on shot: carry key; set coins to 0");
    Playthrough game = Playthrough.start(world);
    assertThat(simulation(game).rules().goal()).hasToString("Find the key");
    Rules loaded = simulation(Playthrough.load(world, game.play("fire").save())).rules();
    assertThat(loaded.carried()).singleElement().hasToString("Brass key");
    assertThat(loaded.gauges().get(0).value()).isZero();
    assertThat(loaded.goal()).hasToString("Get out");
    assertThat(WorldText.parse("again", WorldText.write(world))).isEqualTo(world);
  }

  @Test
  void useReachesFourCells() {
    Playthrough game = Playthrough.start(world("", "on use: win")).play("use");
    assertThat(game.messages()).containsExactly("That is out of reach");
    assertThat(game.play("forward*2 use").ending()).isEqualTo("won");
  }

  @Test
  void aScriptWinsOrLosesUnderAnyRules() {
    for (String rules : Titles.names()) {
      for (String script : List.of("win", "lose \"Boom.\"")) {
        Playthrough game =
            Playthrough.start(
                    WorldText.parse(
                        "test",
                        "flatshade 1; rules "
                            + rules
                            + "; ending \"Home.\"; area a id 300 { on shot: "
                            + script
                            + " }"))
                .play("fire");
        assertThat(game.ending() + Story.ending(simulation(game)))
            .as(rules)
            .isEqualTo(script.equals("win") ? "won[Home.]" : "lost[Boom.]");
      }
    }
  }
}
