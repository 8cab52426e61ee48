package flatshade.engine.world.text.read;

import flatshade.engine.Platform;
import flatshade.engine.Spelling;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Reads a statement that the format leaves to the game. */
public final class RowReader {
  private static final List<String> WORLD_ONLY =
      List.of(
          "flatshade",
          "title",
          "rules",
          "start",
          "area",
          "shared",
          "piece",
          "bit",
          "variable",
          "message");
  private static final List<String> AREA_ONLY =
      List.of("palette", "pens", "material", "background", "colour", "color");
  private static final List<String> PLACED =
      List.of("entrance", "sensor", "marker", "prop", "assembly", "place", "repeat");

  private RowReader() {}

  /** Every word that starts a statement of the format's own. */
  public static List<String> reserved() {
    List<String> words = new ArrayList<>(SolidReader.KEYWORDS);
    words.addAll(PLACED);
    words.addAll(WORLD_ONLY);
    words.addAll(AREA_ONLY);
    words.addAll(List.of("on", "script", "let", "scale", Area.OTHER_NAME));
    return words;
  }

  static Row read(Words words, Colours colours) {
    String keyword = words.keyword;
    List<Token> tokens = words.all();
    if (WORLD_ONLY.contains(keyword)) {
      throw words.mistake("'" + keyword + "' belongs outside any block; is a } missing above?");
    } else if (reserved().contains(keyword)
        || (keyword.equals(AnimationReader.KEYWORD) && words.statement.hasBlock())) {
      throw words.mistake("'" + keyword + "' belongs directly inside an area");
    } else if (keyword.isEmpty() || keyword.charAt(0) < 'a' || keyword.indexOf('$') >= 0) {
      throw words.mistake("a line cannot start with '" + tokens.get(0).text() + "'");
    }
    // A misspelt statement would otherwise pass as a row, and quietly do nothing.
    boolean placed = false;
    for (int i = 0; i + 2 < tokens.size(); i++) {
      // Coordinates, that is. The row "player at dock size 3" is no misspelt "place".
      placed |=
          Vocabulary.OPENERS.contains(tokens.get(i).keyword())
              && !isWord(tokens.get(i + 1))
              && !isWord(tokens.get(i + 2));
    }
    if (words.statement.hasBlock()
        || (placed && !Spelling.nearest(keyword, reserved()).isEmpty())) {
      List<String> statements = reserved();
      statements.add(AnimationReader.KEYWORD);
      throw words.unknown("statement", tokens.get(0), statements);
    }
    return row(keyword, tokens.subList(1, tokens.size()), words, colours);
  }

  private static boolean isWord(Token token) {
    return token.text().isEmpty() || Platform.isLetter(token.text().charAt(0));
  }

  static Row row(String keyword, List<Token> tokens, Words words, Colours colours) {
    boolean sky = Sky.ROWS.contains(keyword);
    List<String> values = new ArrayList<>();
    String previous = "";
    for (Token token : tokens) {
      String word = Colours.isKeyword(token.keyword()) ? "colour" : token.keyword();
      Pigment swatch = Vocabulary.mayBeColour(word, previous, sky) ? colours.find(word) : null;
      int direction = sky && previous.equals("facing") ? Vocabulary.DIRECTIONS.indexOf(word) : -1;
      int quarter = direction < 0 ? -1 : Placement.COMPASS.indexOf(Direction.values()[direction]);
      if (token.quoted()) {
        values.add(token.text());
      } else if (quarter >= 0) {
        values.add(Integer.toString(quarter * Placement.QUARTER_TURN));
      } else {
        values.add(
            swatch != null && swatch.tile().get(0) >= 0 ? Rgb.text(swatch.tile().get(0)) : word);
      }
      previous = word;
    }
    return new Row(keyword, values, words.origin());
  }
}
