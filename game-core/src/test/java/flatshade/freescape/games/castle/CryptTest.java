package flatshade.freescape.games.castle;

import static flatshade.freescape.Situation.classic;
import static flatshade.freescape.Situation.player;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.Playthrough;
import flatshade.freescape.core.Player;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.styles.classic.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Classic Castle Master II, against figures from the Spectrum's program. */
class CryptTest {
  private static final int INK = 3;

  private final World world = Worlds.open(RealFiles.bytes("data/castle-master-2-zx.bin"), "crypt");

  private Playthrough from(String area, String entrance) {
    return Playthrough.start(Setup.EMPTY.with("area", area).with("entrance", entrance), world);
  }

  /** The area, the eye in world units, heading, pitch and score. */
  private static List<Integer> figures(Playthrough game) {
    Player player = player(game);
    return Stream.<Number>of(
            game.areaId(),
            player.x() * 64,
            player.y() * 64,
            player.z() * 64,
            player.yaw(),
            player.pitch(),
            game.score())
        .map(Number::intValue)
        .toList();
  }

  @Test
  void aNewGameStartsRunning() {
    assertThat(figures(Playthrough.start(world).play("forward")))
        .containsExactly(2, 3651, 2528, 4086, 130, 0, 0);
  }

  @Test
  void thePlayerRestsTwentyOneUnitsFromAWall() {
    assertThat(figures(Playthrough.start(world).play("forward*2")))
        .containsExactly(2, 5615, 2528, 38 * 64 + 21, 130, 0, 0);
  }

  @Test
  void aDoorMetAtASlantOpens() {
    Setup start = Setup.EMPTY.with("area", "3").with("at", "3.421875,17.5,30.953125,310");

    assertThat(Playthrough.start(start, world).play("forward").areaId()).isEqualTo(2);
  }

  @Test
  void aFallIntoTheMoatIsSurvivedAndTheNextStepDrowns() {
    Playthrough game = from("1", "6").play("right forward");

    assertThat(figures(game)).containsExactly(1, 5350, 96, 6282, 10, 0, 0);
    assertThat(game.shield()).isEqualTo(11);
    assertThat(figures(game.play("forward"))).containsExactly(1, 2400, 32, 6304, 140, 85, 25_000);
    assertThat(game.ending()).isEqualTo("strength");
  }

  @Test
  void theFirstReturnToTheStartPaysAndNoLaterOne() {
    Playthrough game = from("11", "199").play("u-turn forward");

    assertThat(game.play("u-turn forward").areaId()).isEqualTo(11);
    assertThat(game.score()).isEqualTo(50_000);
    assertThat(game.play("u-turn forward u-turn forward").score()).isEqualTo(50_000);
  }

  @Test
  void randomWalksEndWhereTheOriginalsDidAndAllButOneWithTheSamePicture() throws IOException {
    List<String> walks =
        Files.readAllLines(Path.of("src/test/resources/routes/castle-master-2.walks"), UTF_8);

    int differing = 0;
    assertThat(walks).hasSizeGreaterThan(40);
    for (String walk : walks.stream().filter(line -> !line.startsWith("#")).toList()) {
      String[] parts = walk.split(" \\| ", -1);
      String[] start = parts[0].split(" ", -1);
      Playthrough game = from(start[0], start[1]).play(parts[1]);

      assertThat(figures(game)).as(walk).hasToString(parts[2]);
      differing += checksum(classic(game).picture()).equals(parts[3]) ? 0 : 1;
    }
    // The original clips edge by edge, which now and then moves a few pixels.
    assertThat(differing).as("pictures that are not identical").isLessThanOrEqualTo(1);
  }

  private static String checksum(Picture picture) {
    CRC32 sum = new CRC32();
    for (int i = 0; i < picture.width() * picture.height(); i++) {
      sum.update(picture.pen(i % picture.width(), i / picture.width()) == INK ? 1 : 0);
    }
    return Long.toHexString(sum.getValue());
  }
}
