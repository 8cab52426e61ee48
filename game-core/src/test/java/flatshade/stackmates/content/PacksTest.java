package flatshade.stackmates.content;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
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
          .isSubsetOf("weapon", "gun", "set", "vehicle", "bot", "wave");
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
  void theIndexOfModelsListsJustWhatEachFileHas() {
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
                  .containsExactlyInAnyOrderElementsOf(words.subList(2, words.size()));
            });
  }

  @Test
  void setUpOffersEverySetByItsOwnTitle() {
    assertThat(Packs.sets().entrySet())
        .extracting(set -> set.getKey() + " " + set.getValue())
        .containsExactlyElementsOf(
            Content.BUNDLED.sets.stream().map(set -> set.id() + " " + set.title()).toList());
  }
}
