package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.rules.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookAndLadderTest {
  private static Marks marks(String... ids) {
    return new Marks(List.of(ids), id -> {});
  }

  @Test
  void theBookHasABlankOnlyForWhatCanBeBuilt() {
    Book book = new Book(Content.BUNDLED, marks());

    for (String id :
        List.of(
            "tug+spring-below+powder-above",
            "drainpipe+magnet-above",
            "turret+spring-above",
            "buoy+powder-below")) {
      assertThat(book.find(id)).as(id).isNotNull();
    }
    for (String id :
        List.of("stapler+spring-above", "buoy+spring-above", "barricade+powder-above")) {
      assertThat(book.find(id)).as(id).isNull();
    }
  }

  @Test
  void aBlankShowsTheWordsThatThePlayerHasMetAndUnknownIdsAreNotCounted() {
    Book book = new Book(Content.BUNDLED, marks("tug", "stapler+spring-below", "zeppelin"));
    List<String> titles = new ArrayList<>();
    for (Book.Page page : book.pages) {
      page.results().forEach(result -> titles.add(book.title(page, result).toString()));
    }

    assertThat(titles)
        .contains("Springy ??? Tug", "Springy ???")
        .noneMatch(title -> title.contains("Gantry") || title.contains("Boxing"));
    assertThat(book.tally().toString()).startsWith("2 of " + titles.size());
  }

  @Test
  void theNextRungIsAboveTheHighestBeaten() {
    assertThat(new Ladder(marks()).next().id()).isEqualTo("dozy");
    assertThat(new Ladder(marks("dozy", "limpet", "nobody")).next().id()).isEqualTo("gaffer");
    assertThat(new Ladder(marks("admiral")).next().id()).isEqualTo("admiral");
  }

  @ParameterizedTest
  @CsvSource({
    "'you,normal', '', 0, gaffer",
    "'fizz,you', '', 1, fizz",
    "'you,normal', '', 1, ''",
    "'you,idle', '', 0, ''",
    "'hard,easy', '', 0, ''",
    "'you,hard', change rival admiral aim 90, 0, ''"
  })
  void onlyAPersonsWinOverAnUnchangedRivalCounts(
      String teams, String rows, int winner, String rung) {
    Match match = Scenario.inYard(rows, teams).game().match();
    List<String> beaten = new ArrayList<>();
    match.referee().end(match.teams.get(winner), Message.NONE);
    new Ladder(new Marks(List.of(), beaten::add)).record(match);

    assertThat(String.join(",", beaten)).isEqualTo(rung);
  }

  @Test
  void aFaceThatIsNotDrawnIsRefusedWithItsLine() {
    Content content = Scenario.inYard("\n\nchange rival fizz face fuzz").game().match().content;

    assertThatThrownBy(() -> Readings.insistOnIcons(content))
        .hasMessageContainingAll("3", "fuzz", "fizz");
  }

  @Test
  void everyIconThatTheHudNamesIsDrawnAndEachRivalHasItsOwnFace() throws IOException {
    String sprite = Files.readString(Path.of("../src-main-webapp/games/stackmates.svg"));
    List<String> icons = new ArrayList<>(Readings.FACES);
    icons.addAll(Readings.INGREDIENT_ICONS);
    Alerts.Kind.ALL.forEach(kind -> icons.add(kind.icon));
    Tip.ALL.forEach(tip -> icons.add(tip.icon));

    assertThat(icons).allMatch(icon -> sprite.contains("id=\"" + icon + "\""));
    assertThat(Content.BUNDLED.rivals)
        .extracting(rival -> rival.face.text())
        .doesNotHaveDuplicates();
  }

  @Test
  void aWinCountsInEveryBundledArenaButNotInOneThatAPlayerHasMadeEasier() {
    Setup setup = Setup.EMPTY.with("teams", "you,pilfer").with("arena", "barnyard");
    World softer =
        WorldText.parse(
            "barnyard.world",
            "flatshade 1; rules stackmates; arena barnyard; change balance base-health 1; area a {\n}");

    assertThat(beatenIn(Stackmates.start(setup))).isEqualTo(Content.BUNDLED.bot("pilfer"));
    assertThat(beatenIn(Stackmates.start(setup, softer))).isNull();
  }

  private static @Nullable Rival beatenIn(Stackmates game) {
    game.match().referee().end(game.match().teams.get(0), Message.NONE);
    return new Ladder(marks()).beatenIn(game.match());
  }
}
