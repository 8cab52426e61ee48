package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import flatshade.RealFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckCommandTest {
  /** What is added to this sector is on line 8. */
  private static final String SECTOR =
      """
      flatshade 1
      rules driller
      piece yard { repeat 4 turn 90 around 64 64: box wall at 44 1 44 size 40 8 1 }
      area field {
        gas 64 64 8
        box floor at 0 0 0 size 127 1 127
        entrance start at 5 1 5
        %s
      }
      """;

  /** What is added to this arena is on line 12. */
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      piece pen h { repeat 4 turn 90: box fence at -3 0 -3 size 6 $h 1 }
      area dock {
        box at -20 -1 -20 size 40 1 40
        marker base 1 at -15 0 -15
        marker pad 1 at -8 0 -15
        marker drop 1 at -15 0 -8
        marker base 2 at 15 0 15; marker pad 2 at 8 0 15; marker drop 2 at 15 0 8
        marker drop at 0 0 0

        %s
      }
      """;

  @TempDir Path folder;

  /** Each finding as "error 8: cause", after checking that the exit code agrees. */
  private List<String> findings(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("my.world"), text);
    Jar jar = Jar.run("check", file, "--json");
    JsonObject report = jar.json().getAsJsonObject();
    assertThat(jar.exit()).isEqualTo(report.getAsJsonArray("errors").isEmpty() ? 0 : 1);
    List<String> findings = new ArrayList<>();
    for (String kind : List.of("error", "warning")) {
      for (JsonElement finding : report.getAsJsonArray(kind + "s")) {
        findings.add(kind + " " + finding.getAsString().replace(file + ":", ""));
      }
    }
    return findings;
  }

  private void assertFinds(String text, String expected) throws IOException {
    if (expected == null) {
      assertThat(findings(text)).isEmpty();
    } else {
      assertThat(findings(text)).singleElement().asString().startsWith(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "on shot: hide 255 |",
        "on shot: hide door | error 8: there is no object 'door'",
        "on shot: goto cave | error 8: there is no area 'cave'",
        "on shot: goto field at side | error 8: there is no entrance 'side'",
        "on shot: hide 99 | warning 8: a script names object 99, which does not exist",
        "on shot: goto 7 | warning 8: a script names area 7,",
        "on shot: goto field at 9 | warning 8: a script names entrance 9 in area 1,",
        "on shot: print 2 | warning 8: a script names message 2,",
        "}; area cave { | warning 8: nothing leads to area 'cave'",
        "on shot: goto cave }; area cave { on shot: goto field |",
        "on shot: goto cave }; area cave { | warning 8: there is no way back from area 'cave'",
        "box at 9 1 9 size 1 1 1 hidden: on touch: sound 1 | warning 8: object 3 is hidden, and nothing",
        "entrance low at 9 0 9 | warning 8: entrance 'low' is inside object 'floor'",
        "rectangle at 9 1 9 size 1 1 1 | warning 8: object 3 is a rectangle, so",
        "polygon corners 9 1 9, 12 1 9, 9 1 12, 12 1 12 | warning 8: object 3 is not convex",
        "polygon corners 9 1 9, 15 1 9, 15 5 15, 9 1 15 | warning 8: object 3 has corners that",
        "hnit \"Look up\" | warning 8: nothing reads 'hnit' here; did you mean 'hint'?",
        "opening \"Hello\" | warning 8: nothing reads 'opening' here; it belongs outside",
        "gas 9 9 9 | warning 8: only a sector's first gas row is read",
        "stars many | error 8: stars: expected a number",
        "hint \"Look\" visible door | error 8: hint: there is no object",
        "box at 63 1 63 size 2 5 2 | error 5: no rig can reach this gas",
        "box rock at 63 1 63 size 2 5 2: on shot: destroy self |",
        "box at 50 15 50 size 30 1 30 | error 5: no rig can reach this gas",
        "place yard | error 5: no rig can reach this gas",
        "place yard; on shot: hide wall |",
        "place yard; entrance in at 50 1 50; on shot: goto field at in |",
        "box at 44 1 44 size 40 3 40 | error 5: no rig can reach this gas",
        "box at 44 1 44 size 40 3 40; box step at 42 1 60 size 2 1 2 |",
        "box at 44 1 44 size 40 3 40; box step at 42 1 60 size 2 1 2 hidden; on shot: show step |"
      })
  void findsWhatIsWrongInASector(String addition, String expected) throws IOException {
    assertFinds(SECTOR.formatted(addition), expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "place pen at -8 0 -15 with h=3 | error 7: pad 1 cannot be walked to from base 1",
        "place pen at -15 0 -8 with h=3 | error 8: drop 1 cannot be walked to from base 1",
        "place pen with h=3 | error 10: drop cannot be walked to from base 1",
        "place pen with h=1 |",
        "place pen with h=3; box at 9 0 0 size 1 2 1: on shot: destroy fence |",
        "place pen with h=3; box at 9 0 0 size 1 1 1: on touch: destroy fence |",
        "place pen with h=3; on timer { increase 1; if variable 1 = 90: hide fence } |",
        "place pen with h=3; box at 1 0 1 size 1 1 1: on touch: destroy fence |"
            + " warning 10: drop is cut off from base 1 until a script opens the way",
        "place pen with h=3; box at 4 0 0 size 1 0.125 1: on touch: energy 5 | warning 10: a trooper can get to drop, but not back",
        "place pen with h=3; repeat 2 by -3 0 0: box at 4 0 0 size 1 0.125 1: on touch: energy 5 |",
        "box at 23 -1 -3 size 6 1 6; marker drop at 27 0 0 |",
        "marker post at 5 2 5 | error 12: post cannot be walked to: it is in the air, over ground",
        "box at 30 -1 0 size 1 1 1; marker post at 25 0 5 |"
            + " error 12: post cannot be walked to: there is no ground under it",
        "box at 2 1 2 size 6 1 6; marker post at 5 0 5 |"
            + " error 12: post cannot be walked to: a trooper has no room",
        "marker post at 6.5 6 6.5; repeat 2 by 0 3 0: box at 4 2.5 4 size 4 0.5 4 |"
            + " error 12: post cannot be walked to from base 1: a trooper gets no nearer than 6.5 0",
        "marker post at 6 48 6; repeat 16 by 0 3 0: box at 4 2.5 4 size 4 0.5 4 |"
            + " error 12: post cannot be walked to: bots use only the lowest 16 floors",
        "box at 4 0 4 size 1 1 1 named lift; animation with lift: slide 0 1 0 in 1 |"
            + " warning 12: animation 10 never plays",
        "box at -2 0 -2 size 4 3 4 | error 10: drop cannot be walked to: it is inside a solid",
        "box at 25 -1 -3 size 6 1 6; marker drop at 27 0 0 | error 12: drop cannot be walked to",
        "box at 25 -1 -3 size 6 1 6; marker drop at 27 0 0;"
            + " box bridge at 20 -1 -1 size 5 1 2 hidden; on timer: toggle bridge |",
        "marker pda 1 at 0 0 0 | error 12: pda: is not a marker",
        "marker post 1 at 0 0 5 facng east | warning 12: nothing reads 'facng' here; did you mean",
        "prop dragon at 0 0 0 | error 12: dragon:",
        "repeat 400: box at 5 0 0 size 1 1 1 | error 12: too many solids lie over",
        "repeat 399: box at 5 0 0 size 1 1 1 |",
        "tehme desert | warning 12: nothing reads 'tehme' here; did you mean 'theme'?"
      })
  void findsWhatIsWrongInAnArena(String addition, String expected) throws IOException {
    assertFinds(ARENA.formatted(addition), expected);
  }

  @Test
  void misspeltRulesAreFoundOnTheirLine() throws IOException {
    assertFinds(
        ARENA.formatted("").replace("stackmates", "stackmate"),
        "error 2: there are no rules 'stackmate'; did you mean 'stackmates'?");
  }

  static List<String> bundled() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src", "main", "resources"))) {
      return files
          .map(Path::toString)
          .filter(
              file ->
                  file.endsWith(".world")
                      && !file.toString()
                          .matches(
                              ".*(catalogue|campaign|brochure|gear|(packs|sounds).[\\w-]+).world"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void everyBundledWorldPassesWithNoWarning(String name) {
    Jar jar = Jar.run("check", name);
    assertThat(jar.err() + jar.out()).isEqualToIgnoringNewLines("0 errors, 0 warnings.");
  }

  @ParameterizedTest
  @CsvSource({
    "check, Harbour, 0 errors",
    "inspect, harbour, Harbour (stackmates rules",
    "inspect, lights-out, Lights Out (stackmates rules",
    "decompile, lights-out, flatshade 1"
  })
  void aBundledArenaOrMissionCanBeNamed(String command, String name, String start) {
    assertThat(Jar.run(command, name).out()).startsWith(start);
  }

  @Test
  void theRealDrillerCanBeWonButTogglesAnObjectThatItLacks() {
    Jar jar = Jar.run("check", RealFiles.path("data/driller.sna"));
    assertThat(jar.exit()).isZero();
    assertThat(jar.out()).contains("names object 39, which does not exist");
  }
}
