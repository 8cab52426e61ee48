package flatshade.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.Resources;
import flatshade.check.WorldCheck;
import flatshade.cli.io.WorldLink;
import flatshade.cli.io.WorldSource;
import flatshade.engine.resources.Bundled;
import org.junit.jupiter.api.Test;

class LinkFuzzTest {
  private static final String TEXT = Resources.text("samples/link-1.world");
  private static final String LETTERS = "ABeJxz09-_=.%&#+/ \né";

  @Test
  void aDamagedLinkIsRefusedOrGivesTheVeryText() {
    String link = WorldLink.fragment(TEXT);
    Fuzz.run(
        "Links",
        4,
        true,
        new LetterDamage(link, LETTERS)::next,
        (damaged, rng) -> assertThat(new String(WorldLink.read(damaged), UTF_8)).isEqualTo(TEXT));
  }

  @Test
  void theTemplatesCanBeCheckedHoweverTheyAreDamaged() {
    for (String name : WorldSource.TEMPLATES) {
      // A quick run takes only the one with the most rows.
      if (!Fuzz.isLongRun() && !name.endsWith("mission")) {
        continue;
      }
      TextDamage damage =
          new TextDamage(
              Bundled.text("/flatshade/" + name + ".world"),
              "or|not|>=|win|lose|hidden|goal 2|after 900|base off|of|drains 1");
      Fuzz.run("Checks of " + name, 0.1, damage::next, (text, rng) -> WorldCheck.of("w", text));
    }
  }
}
