package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import flatshade.RealFiles;
import flatshade.cli.io.ArgumentFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar's {@code inspect}, {@code view} and {@code play}. */
@SuppressWarnings("NullAway.Init") // JUnit fills the fields
class FreescapeCommandsTest {
  @TempDir private Path folder;
  private Path world;

  @BeforeEach
  void writeWorld() throws IOException {
    world =
        Files.writeString(
            folder.resolve("yard.world"),
            """
            flatshade 1
            rules driller
            area yard {
              gas 64 70 20
              box at 0 0 0 size 127 1 127 colour #204060 id 1
              entrance at 64 1 64 id 2
              box wall at 60 1 90.5 size 9 9 1 colour #ff0000 id 3 { on shot: hide self; wait 7 }
            }
            """);
  }

  private static List<String> column(Jar call, String field) {
    return call.jsonLines().stream().map(line -> "" + line.getAsJsonObject().get(field)).toList();
  }

  @Test
  void inspectListsEveryObjectInCells() {
    JsonObject report = Jar.run("inspect", world, "--json").json().getAsJsonObject();
    JsonObject yard = report.getAsJsonArray("areas").get(0).getAsJsonObject();
    JsonObject wall = yard.getAsJsonArray("objects").get(2).getAsJsonObject();

    assertThat(report.get("start")).isEqualTo(JsonParser.parseString("{area: 1, entrance: 2}"));
    assertThat(wall.get("position")).hasToString("[60,1,90.5]");
    assertThat(wall.get("kind").getAsString()).isEqualTo("cuboid");
    assertThat(wall.get("script").getAsString()).contains("on shot", "wait 7");
    assertThat(Jar.run("inspect", world).out()).contains("1 areas, 3 objects");
  }

  @Test
  void inspectListsTheRealAreaTablesInFileOrder() {
    Jar driller = Jar.run("inspect", RealFiles.path("data/driller.sna"), "--json");
    List<JsonElement> areas = driller.json().getAsJsonObject().getAsJsonArray("areas").asList();

    assertThat(areas)
        .map(area -> area.getAsJsonObject().get("id").getAsInt())
        .hasSize(29)
        .startsWith(1, 2, 3, 8, 14);
    assertThat(Jar.run("inspect", RealFiles.path("data/castle-master-cpc.dsk")).out())
        .contains("castle-master rules, cpc", "34 areas, 546 objects");
  }

  @Test
  void viewDrawsAWorldInItsOwnColours() throws IOException {
    Path png = folder.resolve("view.png");

    assertThat(Jar.run("view", world, "--at", "4128,160,5000", png).exit()).isZero();

    BufferedImage image = ImageIO.read(png.toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(208, 104);
    assertThat(image.getRGB(103, 40)).isEqualTo(0xFFFF0000);
    assertThat(image.getRGB(103, 100)).isEqualTo(0xFF204060);
  }

  @Test
  void playPrintsALineAnActionAndStopsWhenTheGameIsOver() {
    Jar call =
        Jar.run("play", world, "--seed", "1", "fire", "until:3", "until:20", "drill", "left");

    assertThat(column(call, "clock")).containsExactly("0", "7", "7", "20", "20");
    assertThat(column(call, "changed").get(1)).isEqualTo("{\"3\":\"hidden\"}");
    assertThat(column(call, "score")).endsWith("36000");
    assertThat(column(call, "gameOver")).endsWith("null", "\"won\"");
  }

  @Test
  void playReadsActionsFromACommentedFile() throws IOException {
    String text = "# Don't stop\r\nright*2\t# it's \"east\"-ish\r\n\r\nleft";
    Path actions = Files.writeString(folder.resolve("route.txt"), text);

    assertThat(column(Jar.run("play", world, "@" + actions), "yaw"))
        .containsExactly("0", "15", "30", "15");
  }

  @Test
  void anArgumentFileIsReadHoweverItWasSaved() throws IOException {
    String text = "\uFEFF# Don't\r\nplay \"my café.sna\"\t'a#b' left#x\r@more";
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      Path file = Files.write(folder.resolve("call.txt"), text.getBytes(charset));

      assertThat(ArgumentFiles.expand("--json", "@" + file, "@@at"))
          .containsExactly("--json", "play", "my café.sna", "a#b", "left", "@more", "@at");
    }
  }

  @Test
  void aWrongCallIsTwoAndABadInputOne() {
    assertThat(Jar.run("play", world, "jump").exit()).isEqualTo(2);
    assertThat(Jar.run("play", world, "left*x").exit()).isEqualTo(2);
    assertThat(Jar.run("play", world, "--yaw", "90").exit()).isEqualTo(2);
    assertThat(Jar.run("play", world, "--at", "1,2").exit()).isEqualTo(2);
    assertThat(Jar.run("play", world, "@nowhere.txt").exit()).isEqualTo(1);
    assertThat(Jar.run("play", world, "--area", "9").err()).contains("no area 9");
    assertThat(Jar.run("play", world, "--entrance", "3").err()).contains("no entrance 3. It has 2");
  }
}
