package flatshade.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import flatshade.check.WorldCheck;
import flatshade.cli.gltf.GltfExport;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Titles;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.styles.classic.Picture;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The costliest legal world texts that we know of. A long run takes them at full size, and prints
 * the time that each stage takes; a quick one takes them at a fortieth.
 */
class WorstCaseTest {
  /** {@code <3 text>} is the text three times, with {@code @} counting from 0. */
  private static final Pattern COPIES = Pattern.compile("<([0-9]+) ([^>]*)>");

  /** A count that a quick run makes smaller. */
  private static final Pattern LARGE = Pattern.compile("~([0-9]+)");

  private static final int QUICK_DIVISOR = 40;

  private static final String SECTOR =
      """
      flatshade 1; rules driller
      area a { gas 64 64 200; box at 0 0 0 size 127 1 127; entrance e at 64 1 5
      """;

  private static final String ARENA =
      """
      flatshade 1; rules stackmates
      area a { box at -120 -1 -120 size 240 1 240; entrance e at 3 0 3; marker spot s at 0 0 9
      repeat 2 turn 180 {
        marker base $i+1 at -16 0 0 facing east; marker pad $i+1 at -11 0 -5; marker drop $i+1 at -9 0 3
      }
      """;

  static List<String> cases() {
    return List.of(Resources.text("samples/worst-cases.txt").split("\n\n"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void isReadCheckedExportedPlayedAndDrawn(String paragraph) {
    String name = paragraph.lines().findFirst().orElseThrow();
    String text = (name.startsWith("// Arena") ? ARENA : SECTOR) + expand(paragraph) + "\n}";

    long start = Fuzz.cpuMillis();
    World world = WorldText.parse("w", text);
    long read = Fuzz.cpuMillis();
    WorldCheck.of("w", text);
    long checked = Fuzz.cpuMillis();
    assertThat(GltfExport.of(world, false)).startsWith("glTF".getBytes(UTF_8));
    long exported = Fuzz.cpuMillis();
    playAndDraw(world);

    if (Fuzz.isLongRun()) {
      System.out.printf(
          "%-50s read %4d, check %4d, export %4d, play and draw %4d ms%n",
          name.substring(3),
          read - start,
          checked - read,
          exported - checked,
          Fuzz.cpuMillis() - exported);
    }
  }

  @Test
  void classicStyleDrawsOnlyTheNearestOfACrowd() {
    String crowd =
        "repeat 1000 { box far at 60 1 90 size 9 9 1 }; box near at 64 1 20 size 1 3 1 }";
    Picture picture = new Picture(Titles.start(WorldText.parse("w", SECTOR + crowd), 0));
    picture.refresh();
    assertThat(picture.drawn())
        .map(item -> item.item().label().name())
        .hasSize(1000)
        .contains("near");
  }

  private static void playAndDraw(World world) {
    if (world.rules().equals(Arena.RULES)) {
      RandomPlay.draw(play(Stackmates.start(Setup.EMPTY, world), 0));
    } else {
      FreescapeGame game = play(FreescapeGame.start(Setup.EMPTY, world), PlayerAction.FIRE.bit());
      RandomPlay.drawAndSave(play(game, PlayerAction.SWITCH_STYLE.bit()).simulation());
    }
  }

  private static <G extends Game> G play(G game, int buttons) {
    game.tick(List.of(Command.move(0, Command.FULL).pressing(buttons)));
    return game;
  }

  private static String expand(String paragraph) {
    int divisor = Fuzz.isLongRun() ? 1 : QUICK_DIVISOR;
    String sized =
        LARGE
            .matcher(paragraph)
            .replaceAll(n -> "" + Math.max(1, Integer.parseInt(n.group(1)) / divisor));
    return COPIES
        .matcher(sized)
        .replaceAll(
            copies ->
                IntStream.range(0, Integer.parseInt(copies.group(1)))
                    .mapToObj(i -> Matcher.quoteReplacement(copies.group(2).replace("@", "" + i)))
                    .collect(Collectors.joining("\n")));
  }
}
