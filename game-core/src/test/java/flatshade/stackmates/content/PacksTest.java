package flatshade.stackmates.content;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PacksTest {
  private static List<Row> rows(String file, String keyword) {
    return Row.all(
        WorldText.parse(file, Resources.text("stackmates/" + file + ".world")).rows(), keyword);
  }

  @Test
  void aPacksLineHasEveryNameThatItDefines() {
    assertThat(rows("gear", "pack"))
        .isNotEmpty()
        .allSatisfy(
            pack ->
                assertThat(rows("packs/" + pack.text(0), "define"))
                    .allMatch(
                        row ->
                            pack.values().contains(row.text(1))
                                || pack.values().contains(row.text(0))));
  }

  @Test
  void aPackChangesNothingUntilItIsNamed() {
    for (Row pack : rows("gear", "pack")) {
      String file = "packs/" + pack.text(0);
      assertThat(rows(file, "change")).as(file).isEmpty();
      assertThat(rows(file, "define"))
          .extracting(row -> row.text(0))
          .as(file)
          .isSubsetOf("weapon", "gun", "set", "vehicle", "bot", "wave", "perk", "theme");
    }
    assertThat(Ids.all(Content.BUNDLED.buildableVehicles))
        .isEqualTo(
            rows("gear", "define").stream()
                .filter(row -> row.text(0).equals("vehicle"))
                .map(row -> row.text(1))
                .toList());
  }

  @Test
  void aSetBringsItsVehicleToTheBubble() {
    assertThat(
            Stream.of("dock", "grove")
                .map(
                    set ->
                        Ids.all(
                            Stackmates.start(Setup.EMPTY.with("weapons", set))
                                .match()
                                .vehicleChoices)))
        .containsExactly(
            List.of("tug", "dinghy", "runabout", "gantry"),
            List.of("tug", "dinghy", "runabout", "gantry", "whirligig"));
  }

  @Test
  void eachFileHasTheModelsThatTheIndexListsForIt() {
    assertThat(
            Resources.text("stackmates/models/index.models")
                .lines()
                .filter(line -> line.startsWith("file ")))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              List<String> words = List.of(line.split(" ", -1));
              assertThat(
                      Resources.text("stackmates/packs/" + words.get(1) + ".models")
                          .lines()
                          .filter(each -> each.startsWith("model "))
                          .map(each -> each.split(" ", -1)[1]))
                  .containsAll(words.subList(2, words.size()));
            });
  }

  @Test
  void setUpOffersEverySetByItsOwnTitle() {
    assertThat(Packs.sets().entrySet())
        .extracting(set -> set.getKey() + " " + set.getValue())
        .containsExactlyElementsOf(
            Content.BUNDLED.sets.stream().map(set -> set.id() + " " + set.title()).toList());
  }

  /** One that had a core model's name would be fetched for every match, and drawn in its place. */
  @Test
  void noTwoModelsShareAName() throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources/flatshade/stackmates"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".models")).toList()) {
        Files.readAllLines(file).stream()
            .filter(line -> line.startsWith("model "))
            .forEach(line -> names.add(line.split(" ", -1)[1]));
      }
    }
    assertThat(names).isNotEmpty().doesNotHaveDuplicates();
  }
}
