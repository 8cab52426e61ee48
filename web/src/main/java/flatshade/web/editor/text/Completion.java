package flatshade.web.editor.text;

import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.WorldText;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.freescape.Titles;
import flatshade.freescape.check.FreescapeChecks;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.missions.Mission;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.mission.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The words that could stand at a place in a text. There is no second grammar: the reader is given
 * a word that it cannot know, and says what it wanted. Rows, which it only carries, are looked up
 * in their game's tables.
 */
final class Completion {
  private static final String PROBE = "qqqq";

  private Completion() {}

  /**
   * @param world the last that the text gave, for the names that it defines
   */
  static List<String> at(String text, Span word, @Nullable World world) {
    int lineStart = text.lastIndexOf('\n', word.from() - 1) + 1;
    String line = text.substring(lineStart, word.from()) + PROBE;
    List<Statement> statements = Colouring.statements(line);
    List<Token> tokens =
        statements.isEmpty() ? List.of() : statements.get(statements.size() - 1).tokens();
    if (tokens.isEmpty() || !tokens.get(tokens.size() - 1).keyword().equals(PROBE)) {
      return List.of();
    }
    String probed = text.substring(0, word.from()) + PROBE + text.substring(word.to());
    Set<String> words = new TreeSet<>(new Reading(Document.FILE, probed).choicesAt(word.from()));
    if (words.isEmpty()) {
      List<String> before = new ArrayList<>();
      tokens.subList(0, tokens.size() - 1).forEach(token -> before.add(token.name()));
      words.addAll(before.isEmpty() ? keywords(world) : values(before, world));
    }
    words.remove("");
    return new ArrayList<>(words);
  }

  private static List<String> keywords(@Nullable World world) {
    List<String> keywords = new ArrayList<>(WorldText.keywords());
    keywords.add("animation");
    keywords.addAll(Sky.ROWS);
    if (world != null && world.rules().equals(Arena.RULES)) {
      keywords.addAll(Mission.keywords());
    } else if (world != null && Titles.names().contains(world.rules())) {
      keywords.addAll(FreescapeChecks.keywords(world));
    }
    return keywords;
  }

  private static List<String> values(List<String> before, @Nullable World world) {
    if (before.equals(List.of("rules"))) {
      List<String> rules = new ArrayList<>(Titles.names());
      rules.add(Arena.RULES);
      return rules;
    }
    boolean arena = world != null && world.rules().equals(Arena.RULES);
    return world != null && arena ? new Choices(world).after(before) : List.of();
  }
}
