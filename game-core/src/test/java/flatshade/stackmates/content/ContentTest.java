package flatshade.stackmates.content;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.Jar;
import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentTest {
  private static final Path EXAMPLE = Path.of("../docs/examples/mod.world");

  @TempDir Path folder;

  @Test
  void theExampleModPassesTheCheckAndBotsBuildWhatItAdds() {
    assertThat(Jar.run("check", EXAMPLE).out()).isEqualToIgnoringNewLines("0 errors, 0 warnings.");
    var results =
        Jar.run("match", "--teams=collector,easy", "--arena", EXAMPLE, "--games=2", "--json")
            .json()
            .getAsJsonObject()
            .getAsJsonObject("results");
    assertThat(results.keySet())
        .anyMatch(name -> name.startsWith("harpoon"))
        .anyMatch(name -> name.startsWith("diver"))
        .anyMatch(name -> name.startsWith("barge"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "define weapon pike like staplr|did you mean 'stapler'",
        "define weapon pike like stapler damge 4|did you mean 'damage'",
        "define weapon pike recipe light|needs 'ammo'",
        "change weapon stapler reload 0|from 2 to 600",
        "change weapon stapler range 1000|from 2 to 9",
        "change weapon stapler fuse 30|needs 'flight arc'",
        "change weapon stapler model staple|there is no model 'staple'",
        "change weapon stapler sound bulet|there is no sound",
        "change set dock light buoy|has 'recipe thrown'",
        "change class rivet recipe none|nothing is left with 'recipe team-mate'",
        "change vehicle tug wheels 1 2|three numbers",
        "change ingredient spring bounces 99|from 0 to 3",
        "change stack turret top 2|no more on 'top'",
        "change rival dozy plan \"light\"|a recipe and a count",
        "change rival dozy plan \"or\"|a recipe and a count",
        "change balance gravity 0|from 10 to 80",
        "define balance gravity 20|write 'change balance'",
        "change weapon stapler trip 2 | need a 'fuse'",
        "change weapon stapler icon \"M1 <b>\" | is not an SVG path",
        "define gun an like cannon; define gun c0 like cannon | cannot be told from",
        "define gadget pike |is not one of weapon"
      })
  void checkExplainsAWrongRowWithItsLine(String row, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("mod.world"), overHarbour(row));
    assertThat(Jar.run("check", file).out()).contains("mod.world:2: ").contains(cause);
  }

  private static String overHarbour(String rows) {
    return "flatshade 1; rules stackmates; arena harbour\n" + rows + "\narea harbour {\n}";
  }

  /**
   * Every number of the bundled rows is tried at extremes. Those that are accepted are played
   * together.
   */
  @Property(tries = 4, seed = "13", shrinking = ShrinkingMode.OFF)
  void noNumberCanBreakOrHangAMatch(@ForAll int seed) {
    Rng rng = new Rng(seed);
    StringBuilder accepted = new StringBuilder();
    int count = 0;
    for (Row row : Packs.rows()) {
      List<String> words = row.values();
      for (int i = 2; i < words.size(); i++) {
        if (words.get(i).matches("[0-9.]+")
            && words.get(i - 1).matches("[a-z-]+")
            && rng.chance(0.5)) {
          String subject =
              words.get(0).equals("balance") ? "balance" : words.get(0) + " " + words.get(1);
          String change =
              "change %s %s %s\n"
                  .formatted(
                      subject,
                      words.get(i - 1),
                      rng.pick(
                          List.of("0", "1", "2", "6", "12", "600", "1000", "-1", "99999999999")));
          if (isAccepted(accepted + change)) {
            accepted.append(change);
            count++;
          }
        }
      }
    }
    assertThat(count).isGreaterThan(30);
    Setup setup = Setup.EMPTY.with("teams", "hard,hard").with("seconds", 40).with("seed", seed);
    Stackmates game =
        Stackmates.start(setup, WorldText.parse("mod", overHarbour(accepted.toString())));
    game.playOut();
    assertThat(game.ticks()).isLessThanOrEqualTo(40 * game.ticksPerSecond());
  }

  private static boolean isAccepted(String row) {
    try {
      Content.of(WorldText.parse("mod", overHarbour(row)).rows());
      return true;
    } catch (BadInput refusal) {
      assertThat(refusal).hasMessageStartingWith("mod:");
      return false;
    }
  }

  @Test
  void everyBundledRowHasItsWordsAndWhatItIsTheAnswerTo() {
    Content content = Content.BUNDLED;
    for (List<? extends Named> table :
        List.of(content.weapons, content.classes, content.vehicles, content.stacks)) {
      assertThat(table).allSatisfy(row -> assertThat(row.label().beats()).asString().isNotEmpty());
    }
    for (List<? extends Named> table :
        List.of(
            content.guns,
            content.sets,
            content.classes,
            content.vehicles,
            content.stacks,
            content.ingredients,
            content.fixtures,
            content.rivals)) {
      assertThat(table)
          .allSatisfy(
              row ->
                  assertThat(row.title() + "" + row.label().role() + row.label().about())
                      .isNotEmpty());
    }
    for (Ingredient each : content.ingredients) {
      assertThat(
              List.of(
                  each.below().name(),
                  each.below().shots(),
                  each.below().moves(),
                  each.above().name(),
                  each.above().hits()))
          .extracting(Message::toString)
          .doesNotContain("");
    }
    for (Rival rival : content.rivals) {
      assertThat(Rival.Line.values())
          .extracting(line -> rival.says(line).toString())
          .doesNotContain("");
    }
  }

  @Test
  void easyNormalAndHardAreRungsOfTheLadderInThatOrder() {
    assertThat(Content.BUNDLED.rivals)
        .extracting(rival -> rival.alias)
        .containsSubsequence("easy", "normal", "hard");
  }
}
