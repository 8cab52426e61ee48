package flatshade.freescape.games.castle;

import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.media.Image;
import java.util.ArrayList;
import java.util.List;

/** The hills around the castle: a range of our own, and the program's picture where it is known. */
final class Hills {
  private static final int ROWS = 18;
  private static final int ROW_BYTES = 16;

  /** How far before the database the Spectrum's second game keeps its picture. */
  private static final int BEFORE_DATABASE = 0x5790;

  private Hills() {}

  static List<Row> rows(Database database) {
    List<Row> rows = new ArrayList<>();
    rows.add(Row.of("hills", "#2c3350", "height", "8", "count", "22"));
    int start = database.base() - BEFORE_DATABASE;
    if (start >= 0 && looksLikeHills(database.image(), start)) {
      List<String> lines = new ArrayList<>();
      for (int row = 0; row < ROWS; row++) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < 8 * ROW_BYTES; column++) {
          line.append(ink(database.image(), start, column, row) ? 'x' : '.');
        }
        lines.add(line.toString());
      }
      rows.add(new Row("skyline", lines, Origin.NONE));
    }
    return rows;
  }

  /** A few peaks along the top, and no gap along the bottom. */
  private static boolean looksLikeHills(Image image, int start) {
    int peaks = 0;
    for (int column = 0; column < 8 * ROW_BYTES; column++) {
      peaks += ink(image, start, column, 0) ? 1 : 0;
      if (!ink(image, start, column, ROWS - 1) && !ink(image, start, column ^ 1, ROWS - 1)) {
        return false;
      }
    }
    return peaks > 0 && peaks < ROW_BYTES;
  }

  private static boolean ink(Image image, int start, int column, int row) {
    return (image.at(start + row * ROW_BYTES + column / 8) << column % 8 & 0x80) != 0;
  }
}
