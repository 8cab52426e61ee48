package flatshade.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import flatshade.check.WorldCheck;
import flatshade.cli.gltf.GltfExport;
import flatshade.engine.BadInput;
import flatshade.engine.check.Findings;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Translations;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A refusal names a line. What loads is played, and some is written back, checked and exported. */
class WorldTextFuzzTest {
  private static final String PHRASES =
      "$i|none|self|hidden|id 0|id 255|scale 255|turn 90|size 0 0 0|else|endif|repeat 9999:"
          + "|repeat 40 by 1 0 1:|place hut with target=1|loop 255;|again;|run self;|goto 1;"
          + "|hold;|in 0|running|or|not|win;|plain|swap vehicle;|shared|castle-master|dark-side|total-eclipse|stackmates|driller";

  @Test
  void freescapeWorlds() {
    fuzz("Freescape worlds", 10, Stream.of(Samples.SAMPLER_TEXT, WorldText.write(Samples.SAMPLER)));
  }

  @Test
  void animationsGaugesAndThings() {
    fuzz("animations and gauges", 4, Stream.of(Samples.LATER_TEXT));
  }

  @Test
  void scripts() {
    Rng rng = new Rng(0);
    fuzz(
        "FCL as text",
        3,
        Samples.WORLDS.stream().map(world -> WorldText.write(ScriptFuzzTest.scripted(world, rng))));
  }

  @Test
  void smallArena() {
    fuzz("a small arena", 2, Stream.of(Samples.ARENA_TEXT));
  }

  @Test
  void bundledArenas() {
    fuzz("bundled arenas", 1, bundled("arenas", Library.arenas()));
  }

  @Test
  void missions() {
    fuzz("missions", 1.5, bundled("missions", Library.missions()));
  }

  @Test
  void encodings() {
    String text = "flatshade 1; rules driller; area a {}\n// " + "“é” – 🚪 ".repeat(40);
    List<ByteDamage> files =
        Stream.of("UTF-8", "UTF-16", "UTF-32LE", "windows-1252")
            .map(name -> new ByteDamage(text.getBytes(Charset.forName(name))))
            .toList();
    Fuzz.run(
        "text encodings",
        1,
        rng -> rng.pick(files).next(rng),
        (bytes, rng) -> parse(name -> WorldText.parse(name, bytes)));
  }

  private static Stream<String> bundled(String folder, List<Library.Entry> entries) {
    return Library.ids(entries).stream()
        .map(id -> Resources.text("stackmates/" + folder + "/" + id + ".world"));
  }

  private static void fuzz(String kind, double percent, Stream<String> texts) {
    List<TextDamage> samples = texts.map(text -> new TextDamage(text, PHRASES)).toList();
    Fuzz.run(kind, percent, rng -> rng.pick(samples).next(rng), WorldTextFuzzTest::use);
  }

  private static void use(String text, Rng rng) {
    World world = parse(name -> WorldText.parse(name, text));
    assertThat(WorldText.parse("w", WorldText.write(world))).isEqualTo(world);
    Translations.into("pt-BR", world);
    if (rng.chance(0.1)) {
      assertThat(GltfExport.of(world, false)).startsWith("glTF".getBytes(UTF_8));
      Findings findings = WorldCheck.of("w", text);
      if (findings.errors().isEmpty()) {
        assertThat(new Findings("w").attempt(() -> start(world, rng)))
            .as("check passed it")
            .isTrue();
      }
    }
    RandomPlay.of(world, rng);
  }

  /** In the default mode, since an arena need not serve the others. */
  private static void start(World world, Rng rng) {
    if (world.rules().equals(Arena.RULES)) {
      RandomPlay.of(Stackmates.start(Setup.EMPTY, world), rng);
    } else {
      RandomPlay.of(world, rng);
    }
  }

  private static World parse(Function<String, World> named) {
    try {
      return named.apply("w");
    } catch (BadInput refusal) {
      assertThat(refusal).hasMessageMatching("(?s)w:[1-9][0-9]*: .+");
      throw refusal;
    }
  }
}
