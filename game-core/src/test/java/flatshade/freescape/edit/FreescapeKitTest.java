package flatshade.freescape.edit;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Sketchbook;
import flatshade.freescape.FreescapeGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreescapeKitTest {
  private final Sketchbook book =
      new Sketchbook(
          """
      flatshade 1
      rules plain
      area hall {
        box at 44 0 44 size 40 1 40 colour grey
        repeat 4 turn 90 around 64 64: box at 44 1 43 size 40 10 1 shade purple
        entrance at 64 1 60 facing north
      }
      """);

  private void doorInTheNorthWall() {
    book.use("door", book.aim(Point.cells(64, 5, 84), null, Direction.SOUTH, null));
  }

  /** Walks until the area changes or the game is won, and gives the area's name. */
  private static String walk(FreescapeGame game, int ahead) {
    Area from = game.simulation().state().area();
    for (int tick = 0;
        tick < 600 && game.simulation().state().area().equals(from) && !game.simulation().over();
        tick++) {
      game.tick(List.of(Command.move(0, ahead * Command.FULL)));
    }
    return game.simulation().state().area().name();
  }

  private FreescapeGame start() {
    return FreescapeGame.start(Setup.EMPTY, book.plot().world());
  }

  @Test
  void theRoomThatAGameStartsFromPassesItsChecks() {
    assertThat(Sketchbook.bundled("templates/room").findings()).isEmpty();
  }

  @Test
  void aDoorComesWithARoomAndItsWayBack() {
    doorInTheNorthWall();
    FreescapeGame game = start();
    assertThat(walk(game, 1)).isEqualTo("Room 2");
    assertThat(walk(game, -1)).isEqualTo("hall");
  }

  @Test
  void aDoorTakesItsStepAlongWhenItIsMoved() {
    doorInTheNorthWall();
    book.take(Reshaping.move(book.plot(), book.selection(), Point.cells(-10, 0, 0)).write());
    assertThat(book.text())
        .contains("rectangle door-1 at 52 1 84", "entrance door-1.exit at 54 1 80");
  }

  @Test
  void aDoorInACornerKeepsOutOfTheOtherWall() {
    book.use("door", book.aim(Point.cells(83, 5, 84), null, Direction.SOUTH, null));
    assertThat(book.selection().get(0).box().high().x()).isEqualTo(84 * Point.CELL);
  }

  @Test
  void aSecondDoorToARoomFindsAFreeWallThere() {
    doorInTheNorthWall();
    book.leadDoorsTo(2).use("door", book.aim(Point.cells(74, 5, 84), null, Direction.SOUTH, null));
    assertThat(book.plot().world().areas()).hasSize(2);
    assertThat(book.show("room-2").thing("rectangle door-4", 0).box().low().x())
        .isEqualTo(44 * Point.CELL);
  }

  @Test
  void aLockedDoorOpensOnlyForItsKeyAndThePrizeBehindItWins() {
    doorInTheNorthWall();
    book.click("key", 64, 1, 50);
    book.use(
        "lock",
        book.aim(Point.cells(64, 5, 84), null, Direction.SOUTH, book.thing("rectangle door-1", 0)));
    book.show("room-2").click("prize", 64, 1, 70);
    assertThat(book.findings()).isEmpty();
    FreescapeGame game = start();
    assertThat(walk(game, 1)).isEqualTo("hall");
    walk(game, -1);
    assertThat(walk(game, 1)).isEqualTo("Room 2");
    walk(game, 1);
    assertThat(game.simulation().ending().key()).isEqualTo("won");
  }

  @Test
  void aTeleporterPutsThePlayerBesideItsOtherPad() {
    book.click("teleporter", 64, 1, 64).click("prize", 50, 1, 50);
    assertThat(book.findings()).isEmpty();
    FreescapeGame game = start();
    int arrivals = game.simulation().travel().arrivals();
    for (int tick = 0; tick < 100 && game.simulation().travel().arrivals() == arrivals; tick++) {
      game.tick(List.of(Command.move(0, Command.FULL)));
    }
    assertThat(game.simulation().player().z())
        .isGreaterThan(book.thing("box jump-2", 0).box().high().z() / 64.0);
  }
}
