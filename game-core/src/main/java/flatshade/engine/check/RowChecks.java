package flatshade.engine.check;

import flatshade.engine.Spelling;
import flatshade.engine.world.Area;
import flatshade.engine.world.Light;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.engine.world.Translations;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import java.util.ArrayList;
import java.util.List;

/** Looks for rows that the game will not read, which are most often misspelt. */
public final class RowChecks {
  private static final List<String> WORLD_ROWS = List.of("bit", "variable", Translations.ROW);
  private static final List<String> AREA_ROWS = List.of(Area.OTHER_NAME);

  private RowChecks() {}

  public static void findUnread(
      World world, List<String> inWorld, List<String> inAreas, Findings findings) {
    check(world.rows(), with(inWorld, WORLD_ROWS), inAreas, "inside an area", findings);
    for (Row row : Row.all(world.rows(), Translations.ROW)) {
      if (!Translations.isWellFormed(row)) {
        findings.warn(
            row.origin(),
            "translate needs a language such as es, then each text and its translation, in quotes");
      }
    }
    for (Area area : world.areas()) {
      check(area.rows(), with(inAreas, AREA_ROWS), inWorld, "outside any area", findings);
      findings.attempt(() -> Sky.of(world, area));
      findings.attempt(() -> Light.of(world, area, false));
    }
  }

  private static List<String> with(List<String> games, List<String> formats) {
    List<String> known = new ArrayList<>(games);
    known.addAll(formats);
    known.addAll(Sky.ROWS);
    return known;
  }

  private static void check(
      List<Row> rows, List<String> known, List<String> elsewhere, String where, Findings findings) {
    for (Row row : rows) {
      String keyword = row.keyword();
      if (known.contains(keyword) || findings.isFull()) {
        continue;
      }
      List<String> likely = new ArrayList<>(known);
      likely.addAll(WorldText.keywords());
      String advice =
          elsewhere.contains(keyword) ? "; it belongs " + where : Spelling.advice(keyword, likely);
      findings.warn(row.origin(), "nothing reads '" + keyword + "' here" + advice);
    }
  }

  /**
   * Looks for the rows, of those that a game reads once, that are repeated or have values to spare.
   *
   * @param byValues the keywords of the rows that take no value, then of those that take one, and
   *     so on
   */
  public static void findSpare(List<Row> rows, List<List<String>> byValues, Findings findings) {
    for (int most = 0; most < byValues.size(); most++) {
      for (String keyword : byValues.get(most)) {
        findRepeated(rows, keyword, findings);
        Row row = Row.first(rows, keyword);
        if (row != null && row.values().size() > most) {
          findings.warn(row.origin(), keyword + ": nothing reads '" + row.text(most) + "' here");
        }
      }
    }
  }

  public static void findRepeated(List<Row> rows, String keyword, Findings findings) {
    List<Row> all = Row.all(rows, keyword);
    if (all.size() > 1) {
      findings.warn(all.get(1).origin(), "only the first '" + keyword + "' row is read");
    }
  }
}
