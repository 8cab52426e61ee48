package flatshade.freescape.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.check.AnimationChecks;
import flatshade.engine.check.Findings;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.state.StateAudit;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Situation;
import flatshade.freescape.Titles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The player starts at 64.5, 64.5 on a floor one cell thick, facing north. */
class AnimationsTest {
  private static final String BLOCK = "box block at 10 1 10 size 2 4 1 colour red\n";

  private FreescapeGame game = start("modern", "");

  private static World world(String contents) {
    return Situation.world("driller", "area yard {\n" + Situation.GROUND + contents + "\n}");
  }

  private static FreescapeGame start(String style, String contents) {
    return FreescapeGame.start(Setup.EMPTY.with("style", style), world(contents));
  }

  private void play(Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(List.of(command));
    }
  }

  private void idle(int ticks) {
    play(Command.IDLE, ticks);
  }

  private void fire() {
    play(Command.press(PlayerAction.FIRE.bit()), 1);
  }

  private Player player() {
    return game.simulation().player();
  }

  private LiveItem item(String name) {
    return game.simulation().state().present().stream()
        .filter(item -> item.item().label().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"evenly, 14", "speeding, 12", "slowing, 16", "smoothly, 14"})
  void aSlideTakesItsTimeAtItsPaceAndThenStays(String pace, int halfWay) {
    game = start("modern", BLOCK + "animation running with block: slide 8 0 0 in 2 " + pace);
    idle(50);
    assertThat(item("block").position()).isEqualTo(Point.cells(halfWay, 1, 10));
    idle(200);
    assertThat(item("block").position()).isEqualTo(Point.cells(18, 1, 10));
  }

  @Test
  void aDominoTipsOverItsEdge() {
    game =
        start(
            "modern",
            BLOCK + "animation running with block: tip 90 towards north around 10 1 11 in 1");
    idle(50);
    assertThat(item("block").position()).isEqualTo(Point.cells(10, 1, 11));
    assertThat(item("block").size()).isEqualTo(Point.cells(2, 1, 4));
  }

  @Test
  void aTurnIsClockwiseAndAPlacedPieceTakesItsAnimationRound() {
    String piece =
        "repeat 2 turn 90 around 64 64 { box b$i at 64 9 74 size 1 1 1 colour red\n"
            + "animation running with b$i { slide 0 0 5 in 1; turn 90 around 64 64 in 1 } }";
    game = start("modern", piece);
    idle(100);
    assertThat(item("b0").position()).isEqualTo(Point.cells(79, 9, 63));
    assertThat(item("b1").position()).isEqualTo(Point.cells(63, 9, 48));
  }

  @Test
  void aDoorWaitsToBeStartedAndHoldsUntilStartedAgain() {
    String steps = "{ slide 0 4 0 in 0.2; do { score 5 }; hold; slide 0 -4 0 in 0.2; hold }";
    game =
        start(
            "modern",
            BLOCK + "on shot: animate door\nanimation door with block repeating " + steps);
    for (int height : new int[] {1, 5, 1, 5}) {
      idle(30);
      assertThat(item("block").position().y()).isEqualTo(height * Point.CELL);
      fire();
    }
    assertThat(player().score()).isEqualTo(10);
  }

  @Test
  void aHiddenAnimationStandsStill() {
    game =
        start(
            "modern", BLOCK + "on shot: hide a\nanimation a running with block: slide 50 0 0 in 1");
    idle(10);
    fire();
    idle(60);
    assertThat(item("block").position()).isEqualTo(Point.cells(20, 1, 10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"modern", "classic"})
  void aTurnedWallBlocksAndIsShotWhereItNowStands(String style) {
    game =
        start(
            style,
            "box wall at 70 1 60 size 1 9 20 colour red { on shot: score 1 }\n"
                + "animation running with wall: turn -90 around 70 80 in 0; slide -15 0 -10 in 0");
    idle(1);
    fire();
    play(Command.move(0, Command.FULL), 200);
    assertThat(player().score()).isEqualTo(1);
    assertThat(player().z()).isBetween(69.0, 70.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"modern", "classic"})
  void aLiftCarriesThePlayerUpAcrossAndDown(String style) {
    game =
        start(
            style,
            """
            box lift at 62 1 62 size 5 0 5 colour red
            animation running with lift { slide 0 6 0 in 1; slide 10 0 0 in 1
            turn 180 around 70 64.5 in 2; slide 0 -4 0 in 1 }
            """);
    idle(100);
    assertThat(player().feet()).isCloseTo(7, within(0.01));
    assertThat(player().x()).isCloseTo(74.5, within(0.01));
    idle(160);
    assertThat(player().feet()).isCloseTo(3, within(0.01));
    assertThat(player().x()).isCloseTo(65.5, within(0.05));
  }

  @ParameterizedTest
  @ValueSource(strings = {"modern", "classic"})
  void aPatrolPushesAndTouchesThePlayerAndWaitsWhereThereIsNoRoom(String style) {
    game =
        start(
            style,
            """
            box at 70 1 60 size 1 9 9 colour blue
            box guard at 58 1 63 size 2 5 3 colour red { on touch: score 1 }
            animation running with guard: slide 20 0 0 in 4
            """);
    idle(250);
    assertThat(player().x()).isBetween(69.5, 70.0);
    assertThat(Point.inCells(item("guard").position().x()) + 2).isBetween(69.0, player().x());
    assertThat(player().score()).isBetween(7, 10);
    play(Command.move(0, Command.FULL), 100);
    idle(150);
    assertThat(item("guard").position().x()).isEqualTo(78 * Point.CELL);
  }

  @Test
  void aSwingingDoorSweepsThePlayerAside() {
    game =
        start(
            "modern",
            "box door at 60 1 60 size 0.5 6 10 colour red\n"
                + "animation running with door: turn 90 around 60 60 in 2");
    idle(150);
    assertThat(item("door").size()).isEqualTo(new Point(640, 384, 32));
    assertThat(player().z()).isLessThan(59.5);
    assertThat(player().feet()).isCloseTo(1, within(1e-6));
  }

  @Test
  void aSaveKeepsHowFarItHasGot() {
    String text = BLOCK + "animation running with block { turn 30 in 1; slide 8 0 0 in 2 }";
    game = start("modern", text);
    idle(70);
    String save = Saves.write(game.simulation());
    idle(20);
    Point expected = item("block").position();
    game = FreescapeGame.resume(Titles.load(world(text), save), false);
    idle(20);
    assertThat(item("block").position()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"modern", "classic"})
  void aRideIsAllInTheSnapshot(String style) {
    String ride =
        """
            box raft at 60 1 60 size 9 0 9 colour red
            animation running repeating with raft { slide 0 1.5 1 in 0.5; turn 40 in 0.5
            do { increase 9; wait 2 }; tip 5 towards west in 0.4; hold }
            """;
    FreescapeGame straight = start(style, ride);
    StateAudit audit = new StateAudit();
    for (int tick = 0; tick < 90; tick++) {
      game = start(style, ride);
      game.restore(straight.snapshot());
      List<Command> commands = List.of(Command.move(0, tick % 20 < 3 ? Command.FULL : 0));
      straight.tick(commands);
      game.tick(commands);
      assertThat(game.hash()).isEqualTo(straight.hash());
    }
    audit.examine(game);
    assertThat(audit.classes()).extracting(Class::getSimpleName).contains("LiveAnimation");
    assertThat(audit.unlisted()).noneMatch(field -> field.matches("(LiveAnimation|Traffic).*"));
  }

  @Test
  void scriptsThatComeRoundAtOnceStillLeaveThePlayerATurn() {
    game = start("modern", "animation running repeating: do: wait 1");
    play(Command.move(0, Command.FULL), 50);
    assertThat(player().z()).isGreaterThan(65);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          animation a with block: slide 1 0 0 in 1                    | never plays: start it
          animation a running hidden with block: slide 1 0 0 in 1     | no script shows it
          animation a running with block: hold; slide 1 0 0 in 1      | holds for ever
          animation a running repeating with block: slide 1 0 0 in 1  | jump back
          animation a running repeating: do: score 1                  | takes no time
          animation a running: slide 1 0 0 in 1                       | moves nothing
          animation a running with way-in: slide 1 0 0 in 1           | cannot move entrance
          animation a running with 99: slide 1 0 0 in 1               | object 99, which does not
          animation a with block                                      | needs a block
          on shot: animate block                                      | names no animation
          """)
  void checkNamesWhatCannotWork(String line, String finding) {
    Findings findings = new Findings("test");
    AnimationChecks.run(world(BLOCK + line), each -> new Origin("test.world", 1), findings);
    assertThat(findings.warnings()).singleElement().asString().contains(finding);
  }

  @Test
  void aStepWithNoTimeIsAMistake() {
    assertThatThrownBy(() -> world(BLOCK + "animation with block: slide 1 0 0"))
        .hasMessageContaining("how many seconds it takes");
  }
}
