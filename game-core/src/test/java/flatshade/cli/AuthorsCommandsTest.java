package flatshade.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.freescape.Playback;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A command takes what an author has to hand: names, arenas, missions, and files written freely.
 */
class AuthorsCommandsTest {
  @TempDir Path folder;

  @Test
  void anEntranceCanBeNamed() {
    assertThat(
            Jar.run("play", "templates/puzzle", "--entrance", "Tower-Step")
                .jsonLines()
                .get(0)
                .getAsJsonObject()
                .get("yaw")
                .getAsInt())
        .isEqualTo(180);
    assertThat(Jar.run("play", "templates/puzzle", "--entrance", "tower-stpe").err())
        .contains("tower-step");
  }

  @Test
  void aMissionOnABundledArenaIsExportedAndInspectedWithItsGround() throws IOException {
    Path model = folder.resolve("out.glb");
    Jar.run("export", "first-shift", model);
    assertThat(new String(Files.readAllBytes(model), ISO_8859_1)).contains("POSITION");
    assertThat(Jar.run("inspect", "first-shift", "--json").out()).contains("cuboid");
  }

  @Test
  void anArenaIsDrawnFromAboveWithTeamOneInTheWest() throws IOException {
    Path file = folder.resolve("out.png");
    assertThat(Jar.run("view", "templates/arena", file).exit()).isZero();
    BufferedImage image = ImageIO.read(file.toFile());
    int bases = image.getHeight() * 42 / 100;
    assertThat(image.getRGB(image.getWidth() / 10, bases) & 0xFFFFFF).isEqualTo(0x2F7BF5);
    assertThat(image.getRGB(image.getWidth() * 9 / 10, bases) & 0xFFFFFF).isEqualTo(0xF5533D);
    assertThat(Jar.run("view", "templates/arena", "--area", 1, file).exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FORWARD*2, Left; FIRE:100,50",
        "// A route\nforward,forward // twice\rleft// turn\nfire:100, 50,",
        "\uFEFF# don't stop\nforward*2\u00A0left\n\nfire:100,50 # it's \"there"
      })
  void aRouteTakesTheCapitalsCommasAndCommentsOfWorldText(String route) throws IOException {
    assertThat(Playback.parse(route)).containsExactly("forward", "forward", "left", "fire:100,50");
    Path file = Files.writeString(folder.resolve("my.route"), route);
    assertThat(Jar.run("play", "templates/puzzle", "@" + file))
        .isEqualTo(Jar.run("play", "templates/puzzle", "forward*2", "left", "fire:100,50"));
  }
}
