package flatshade.freescape.games.castle;

import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the first game's riddles in its program: nine records end to end. Each is a count of lines,
 * and for each line two bytes that place it, a length, a flag and its text.
 */
final class Riddles {
  private static final int COUNT = 9;
  private static final int FEWEST_LINES = 3;
  private static final int MOST_LINES = 12;
  private static final int LONGEST_LINE = 40;

  /** In place of a length, this stands for a ruled line, and nothing follows it. */
  private static final int RULE = 255;

  private Riddles() {}

  /** A {@code riddle} row for each, or none if the file does not have them all. */
  static List<Row> find(Image file) {
    List<Row> rows = new ArrayList<>();
    for (int start = 0; start < file.size() && rows.size() < COUNT; start++) {
      rows.clear();
      for (int at = start; rows.size() < COUNT && opensRiddle(file, at); ) {
        // The last one stored is the first by number.
        int number = CastleSettings.FIRST_RIDDLE + (rows.size() + 1) % COUNT;
        List<String> values = new ArrayList<>(List.of(Integer.toString(number)));
        at = read(file, at, values);
        if (at < 0 || values.size() == 1) {
          break;
        }
        rows.add(new Row("riddle", values, Origin.NONE));
      }
    }
    return rows.size() == COUNT ? rows : List.of();
  }

  private static boolean opensRiddle(Image file, int at) {
    return file.at(at) >= FEWEST_LINES && file.at(at) <= MOST_LINES && file.at(at + 3) == RULE;
  }

  /** Adds a record's lines to a list. Gives where it ends, or -1 if it is no riddle. */
  private static int read(Image file, int record, List<String> lines) {
    int at = record + 1;
    for (int line = 0; line < file.at(record); line++) {
      int length = file.at(at + 2);
      at += 3;
      if (length != RULE) {
        if (length == 0 || length > LONGEST_LINE || !CastleMasterEdition.isText(file, at, length)) {
          return -1;
        }
        lines.add(Database.text(file, at + 1, length));
        at += 1 + length;
      }
    }
    return at;
  }
}
