package flatshade.fuzz;

import flatshade.engine.messages.Languages;
import flatshade.engine.messages.Messages;
import flatshade.engine.messages.Table;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** However a language's file is damaged, every message is still put into words. */
class LanguageFuzzTest {
  @Test
  void damagedLanguages() {
    String sample =
        String.join(
            "\n",
            Languages.tables().values().stream()
                .flatMap(table -> table.lines().filter(line -> line.contains("|")).limit(8))
                .toList());
    Set<String> ids = new Table(sample).rows.keySet();
    TextDamage damage = new TextDamage(sample + "\n< Play\n> Jugar\n", "{|}|{}|{0|{9}|{x}|\n<|\n>");
    Fuzz.run(
        "Language files",
        2,
        damage::next,
        (text, rng) -> {
          Messages words = new Messages(text, count -> count % 6);
          ids.forEach(id -> words.text(id, rng.below(12), "two", rng.below(12)));
          words.sentence("Play");
        });
  }
}
