package flatshade.freescape.games.castle;

import static flatshade.freescape.Situation.classic;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Databases;
import flatshade.freescape.styles.classic.Picture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the games keep in their programs, outside the database. */
class CastleFilesTest {
  private static final byte[] RULE = {1, 1, (byte) 255};

  private static World withRiddles(int count) {
    byte[] program = new byte[40];
    for (int i = 1; i <= count; i++) {
      byte[] line = Databases.join(new byte[] {-3, 10, 7, 0}, Databases.text("VERSE " + i));
      program = Databases.join(program, new byte[] {3}, RULE, line, RULE);
    }
    return Worlds.open(Databases.join(program, Databases.castleMaster()), "built");
  }

  @Test
  void nineRiddlesInARowAreReadAndTheLastIsNumberedFirst() {
    List<Row> riddles = Row.all(withRiddles(9).rows(), "riddle");

    assertThat(riddles).hasSize(9);
    assertThat(riddles.get(0).values()).containsExactly("129", "VERSE 1");
    assertThat(riddles.get(8).values()).containsExactly("128", "VERSE 9");
    assertThat(Row.all(withRiddles(8).rows(), "riddle")).isEmpty();
  }

  @Test
  void theRealDiscHasNineRiddlesOfThreeToFiveLines() {
    World world = Worlds.open(RealFiles.bytes("data/castle-master-cpc.dsk"), "disc");

    assertThat(Row.all(world.rows(), "riddle"))
        .hasSize(9)
        .allSatisfy(row -> assertThat(row.values().size() - 1).isBetween(3, 5));
  }

  @Test
  void aSkylineStandsOnTheHorizonAndSlidesSixteenPixelsForFiveDegrees() {
    Playthrough game =
        Playthrough.start(
            Situation.world(
                "castle-master",
                "area moor { pens #000000 #ffffff; material 0; material 1; sky 1; ground 1\n"
                    + "skyline x"
                    + ".".repeat(127)
                    + "; entrance at 64 0 64 }"));

    assertThat(inked(classic(game).picture())).containsExactly(0, 128);
    assertThat(inked(classic(game.play("right")).picture())).containsExactly(96);
  }

  private static List<Integer> inked(Picture picture) {
    return IntStream.range(0, picture.width())
        .filter(x -> picture.pen(x, 52) == 1)
        .boxed()
        .toList();
  }
}
