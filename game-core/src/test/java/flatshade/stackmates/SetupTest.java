package flatshade.stackmates;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      area yard {
        box at -20 -1 -20 size 40 1 40 colour grey
        marker base 1 at 0 0 -15; marker pad 1 at 5 0 -15; marker drop 1 at -5 0 -15
        marker base 2 at 0 0 15; marker pad 2 at 5 0 15; marker drop 2 at -5 0 15
        %s
      }
      """;

  private static World arenaWith(String line) {
    return WorldText.parse("yard.world", ARENA.formatted(line));
  }

  @Test
  void byDefaultOnePersonMeetsOneBotWithTwoUnitsEach() {
    Match match = Stackmates.start(Setup.EMPTY).match();
    assertThat(match.teams).extracting(Team::player).containsExactly("you", "normal");
    assertThat(match.teams).extracting(Team::size).containsExactly(2, 2);
    assertThat(match.seats).hasSize(1);
  }

  @Test
  void aPlusThatAnAddressTurnedIntoASpaceStillJoins() {
    Setup setup = Setup.EMPTY.with("teams", "You you you,idle,idle").with("allies", "2 3");
    Match match = Stackmates.start(setup).match();
    assertThat(match.seats).extracting(seat -> seat.unit).hasSize(3).doesNotContainNull();
    assertThat(match.teams).extracting(Team::side).containsExactly(0, 1, 1);
  }

  @Test
  void aMatchCanChooseAnotherRecipeSetThanItsArenas() {
    World dunes = arenaWith("weapons dune");
    assertThat(Stackmates.start(Setup.EMPTY, dunes).match().lineup.weapons().id())
        .isEqualTo("dune");
    Setup frost = Setup.EMPTY.with("weapons", "Frost");
    assertThat(Stackmates.start(frost, dunes).match().lineup.weapons().id()).isEqualTo("frost");
  }

  @Test
  void aPersonCanStartWhereTheyWereButNotInAWall() {
    World walled = arenaWith("box at 2 0 2 size 4 6 4 colour red");
    Match match = Stackmates.start(Setup.EMPTY.with("at", "4,2.5"), walled).match();
    Unit unit = requireNonNull(match.seats.get(0).unit);
    assertThat(unit.distanceTo(4, 2.5)).isLessThan(3);
    assertThat(match.isInsideSolid(unit)).isFalse();
  }

  @Test
  void fortyUnitsATeamAllFindRoom() {
    Setup setup = Setup.EMPTY.with("teams", "idle,idle,idle,idle").with("start-size", 40);
    Match match = Stackmates.start(setup).match();
    assertThat(match.units).hasSize(160).noneMatch(match::isInsideSolid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "teams|you|2 to 4 teams",
        "teams|you+hard,idle|is not a team",
        "teams|you+you+you,you+you|at most 4",
        "allies|1+2|nobody to play against",
        "allies|1+3|teams 1 to 2",
        "arena|../catalogue|Try: harbour",
        "mode|chess|Try: last-team",
        "weapons|bananas|Try: dock",
        "team-size|41|to 40",
        "at|here|such as 4,-10"
      })
  void aBadValueIsRefusedWithItsCause(String name, String value, String cause) {
    assertThatThrownBy(() -> Stackmates.start(Setup.EMPTY.with(name, value)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "marker flag at 0 0 0|is not a marker",
        "marker base 1 at 0 0 0|already has one",
        "marker base 3 at 0 0 0|no pad marker",
        "marker drop 4 at 0 0 0|there is no base 3",
        "marker pen at 0 0 0|needs at least 1 value",
        "marker post at 90 0 0|outside the arena",
        "weapons bananas|not one of dock",
        "box at 900 0 0 size 1 1 1 colour red|at most 256",
        "goal survive 10|expected: goal survive SECONDS",
        "goal destroy mast \"Go\"|nothing is named",
        "goal hold hill 5 \"Go\"|no spot marker",
        "goal protect home \"Go\"|a goal that can be finished",
        "goal wipe-out \"Go\"; wave 2 rivet|needs \"at\"",
        "goal destroy rival-base \"Go\"|nothing is named \"rival-base\"",
        "marker spot a at 0 0 0; goal steal home a \"Go\"|needs a vehicle row",
        "goal wipe-out \"Go\"; building mast every 1|not \"every\"",
        "goal wipe-out \"Go\"; rival; rival|room for only 2",
        "goal wipe-out \"Go\"; player units|needs a value",
        "goal wipe-out \"Go\"; medal luck over 3 \"Go\"|is not seconds"
      })
  void aMistakeInAnArenaIsRefusedWithItsLine(String line, String cause) {
    assertThatThrownBy(() -> Stackmates.start(Setup.EMPTY, arenaWith(line)))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("yard.world:7: ")
        .hasMessageContaining(cause);
  }

  @Test
  void theCatalogueListsEveryBundledFileAsItIs() throws Exception {
    for (String kind : List.of("arena", "mission")) {
      List<Library.Entry> entries = kind.equals("arena") ? Library.arenas() : Library.missions();
      for (Library.Entry entry : entries) {
        Match match = Stackmates.start(Setup.EMPTY.with(kind, entry.id())).match();
        Arena arena = match.arena;
        int teams = kind.equals("arena") ? arena.homes().size() : match.teams.size();
        assertThat(entry)
            .isEqualTo(
                new Library.Entry(entry.id(), arena.world().name(), arena.theme().id(), teams));
      }
      var folder = requireNonNull(Library.class.getResource("catalogue.world"));
      File files = new File(folder.toURI().resolve(kind + "s"));
      assertThat(files.list((parent, name) -> name.endsWith(".world")))
          .containsExactlyInAnyOrderElementsOf(
              entries.stream().map(each -> each.id() + ".world").toList());
    }
  }
}
