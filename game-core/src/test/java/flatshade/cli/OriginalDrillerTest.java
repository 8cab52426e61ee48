package flatshade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import flatshade.RealFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds {@code view} and {@code play} to recordings of the original ZX Spectrum program. */
class OriginalDrillerTest {
  private static final List<String> EXACT =
      List.of(
          "area x y z yaw pitch roll height step angle energy score jet bits variables changed"
              .concat(" touched messages gameOver")
              .split(" "));

  private final Path driller = RealFiles.path("data/driller.sna");

  @Test
  void viewsMatchTheOriginalsPixels(@TempDir Path folder) throws IOException {
    List<JsonElement> views = recording("views.json");
    Path png = folder.resolve("view.png");
    int identical = 0;
    long wrong = 0;
    for (JsonElement element : views) {
      JsonObject view = element.getAsJsonObject();
      String name = view.get("file").getAsString();
      List<Object> call = new ArrayList<>(List.of("view", driller, "--json", png));
      call.add("--at=" + view.get("x") + "," + view.get("y") + "," + view.get("z"));
      for (String option : List.of("area", "yaw", "pitch", "roll")) {
        call.add("--" + option + "=" + view.get(option));
      }
      JsonObject facts = Jar.run(call.toArray()).json().getAsJsonObject();
      for (String field : List.of("ink", "paper")) {
        assertThat(facts.get(field)).as("%s of %s", field, name).isEqualTo(view.get(field));
      }
      int[] ours = indices(png);
      int[] theirs = indices(RealFiles.path("oracle/" + name));
      long differing = IntStream.range(0, theirs.length).filter(i -> ours[i] != theirs[i]).count();
      identical += differing == 0 ? 1 : 0;
      wrong += differing;
    }
    assertThat(views).hasSize(61);
    assertThat(identical).isGreaterThanOrEqualTo(56);
    assertThat(wrong).isLessThanOrEqualTo(36);
  }

  @Test
  void everyTraceAgreesAfterEveryAction() {
    List<JsonElement> traces = recording("traces.json");
    SoftAssertions softly = new SoftAssertions();
    for (JsonElement element : traces) {
      JsonObject trace = element.getAsJsonObject();
      List<String> start = new ArrayList<>();
      List<String> words = List.of(trace.get("play").getAsString().split(" "));
      for (int i = 0; words.get(i).startsWith("--"); i += 2) {
        start.addAll(words.subList(i, i + 2));
      }
      List<JsonElement> states = trace.getAsJsonArray("states").asList();
      String difference = firstDifference(start, states, 2, 2);
      softly.assertThat(difference).as(trace.get("name").getAsString()).isEmpty();
    }
    softly.assertAll();
    assertThat(traces).hasSize(33);
  }

  @Test
  void theWinningRunAgreesAtEachActionInAllButShieldWhichRunsUpToSixteenLower() throws IOException {
    List<JsonElement> states;
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(RealFiles.path("oracle/winning-run.jsonl.gz")))) {
      states = new String(in.readAllBytes(), UTF_8).lines().map(JsonParser::parseString).toList();
    }
    assertThat(states).hasSize(1 + 4757);
    assertThat(firstDifference(List.of("--seed", "6"), states, 16, 0)).isEmpty();
  }

  @Test
  void theWinningRunAlsoWinsFromAFileWithNoWaiting() {
    List<JsonElement> lines =
        Jar.run("play", driller, "@" + RealFiles.path("oracle/winning-run.txt")).jsonLines();

    assertThat(lines).hasSize(1 + 4757);
    assertThat(lines.get(4757).getAsJsonObject().get("gameOver").getAsString()).isEqualTo("won");
  }

  /** Plays each recorded action, lets the clock catch up with the original's, and compares. */
  private String firstDifference(
      List<String> start, List<JsonElement> states, int shieldLower, int shieldHigher) {
    List<Object> call = new ArrayList<>(List.of("play", driller));
    call.addAll(start);
    for (JsonElement element : states.subList(1, states.size())) {
      JsonObject state = element.getAsJsonObject();
      String action = state.get("action").getAsString();
      // Under fire the original's clock runs slow, so a wait goes by the clock alone. A game that
      // ended in mid-wait may take us another hit.
      int clock = state.get("clock").getAsInt() + (state.get("gameOver").isJsonNull() ? 0 : 50);
      call.add(action.startsWith("wait") ? "wait:0" : action);
      call.add("until:" + clock);
    }
    List<JsonElement> lines = Jar.run(call.toArray()).jsonLines();
    for (int i = 0; i < states.size(); i++) {
      JsonObject theirs = states.get(i).getAsJsonObject();
      if (2 * i - 1 >= lines.size()) {
        return "ended before action " + i + ": " + lines.get(lines.size() - 1);
      }
      JsonObject acted = lines.get(Math.max(0, 2 * i - 1)).getAsJsonObject();
      JsonObject ours = lines.get(Math.min(2 * i, lines.size() - 1)).getAsJsonObject().deepCopy();
      ours.add("touched", acted.get("touched"));
      ours.add("messages", acted.get("messages"));
      int shieldGap = ours.get("shield").getAsInt() - theirs.get("shield").getAsInt();
      if (shieldGap < -shieldLower
          || shieldGap > shieldHigher
          || EXACT.stream().anyMatch(field -> !ours.get(field).equals(theirs.get(field)))) {
        return "action " + i + "\n ours " + ours + "\n original " + theirs;
      }
    }
    return "";
  }

  private static List<JsonElement> recording(String name) {
    String text = new String(RealFiles.bytes("oracle/" + name), UTF_8);
    return JsonParser.parseString(text).getAsJsonArray().asList();
  }

  private static int[] indices(Path png) throws IOException {
    BufferedImage image = ImageIO.read(png.toFile());
    return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
  }
}
