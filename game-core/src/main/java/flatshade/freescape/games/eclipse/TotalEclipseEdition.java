package flatshade.freescape.games.eclipse;

import flatshade.engine.world.Entrance;
import flatshade.engine.world.Row;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Saves;
import flatshade.freescape.formats.Database;
import flatshade.freescape.formats.Edition;
import flatshade.freescape.formats.HeaderLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Total Eclipse and its sequel, from descriptions alone: no real file has been tried. */
public final class TotalEclipseEdition extends Edition {
  private static final String TITLE = "Total Eclipse";
  private static final List<Integer> OUTDOOR_AREAS = List.of(1, 51);
  private static final int DESERT = 1;
  private static final int FLICKERING_AREA = 42;
  private static final int FINALE_ENTRANCE = 33;
  private static final int MESSAGE_WIDTH = 16;

  /** For each ZX Spectrum release: how far before the database its messages lie, and how many. */
  private static final int[] SEQUEL_MESSAGES = {0x63BB - 0x02AC, 30};

  private static final int[][] OTHER_MESSAGES = {
    {0x635B - 0x02AC, 23}, {0x6173 - 0x02AC, 23}, {0x6781 - 0x0364, 9}
  };

  /** What the rules call the games' messages, from 1. */
  private static final List<String> NOTICES =
      List.of(
          "heart-failed", "out-of-time", "crushed", "fatal-fall", "won", "", "no-rest", "resting");

  private final boolean sequel;

  private TotalEclipseEdition(Database database, boolean sequel) {
    super(database, sequel ? TITLE + " 2" : TITLE, TotalEclipseTitle.NAME);
    this.sequel = sequel;
  }

  /** Only its messages tell the sequel from the first game. */
  public static @Nullable Edition recognise(Database database) {
    if (database.layout() != HeaderLayout.NUMBERED_AREAS) {
      return null;
    }
    TotalEclipseEdition sequel = new TotalEclipseEdition(database, true);
    List<String> messages = sequel.messages();
    return !messages.isEmpty()
            && messages.get(TotalEclipse.PARTS_MESSAGE - 1).contains(TotalEclipse.PARTS_MARK)
        ? sequel
        : new TotalEclipseEdition(database, false);
  }

  /** The header holds the index of a name that lies in the program, and a short room code. */
  @Override
  protected String areaName(int area) {
    String code = Database.text(database.image(), area + 11, 4);
    return ("Region " + (database.image().at(area + 10) + 1) + " " + code).trim();
  }

  @Override
  protected List<String> messages() {
    for (int[] table : sequel ? new int[][] {SEQUEL_MESSAGES} : OTHER_MESSAGES) {
      List<String> messages = textsBefore(table[0], table[1], MESSAGE_WIDTH);
      if (!messages.isEmpty()) {
        return messages;
      }
    }
    return List.of();
  }

  @Override
  protected List<Row> areaRows(int area) {
    int id = database.areaId(area);
    List<Row> rows = new ArrayList<>();
    if (OUTDOOR_AREAS.contains(id)) {
      rows.addAll(skyAndGround(area));
      rows.add(Row.of("outdoors"));
    }
    if (id == DESERT) {
      // Where the sun stands is not known, but the last scene must look at it.
      Entrance last = entrance(DESERT, FINALE_ENTRANCE);
      rows.add(Row.ofNumbers(EclipseSky.ROW, last == null ? 0 : last.yaw()));
    }
    if (id == FLICKERING_AREA && isSpectrum()) {
      rows.add(Row.of("flicker"));
    }
    return rows;
  }

  @Override
  protected List<Row> worldRows() {
    List<Row> rows = new ArrayList<>();
    if (isSpectrum()) {
      rows.add(Row.ofNumbers("water", 16, 25));
    }
    if (sequel) {
      rows.add(Row.of("sphinx"));
      rows.add(Row.of(Saves.FORMER_NAME, TITLE));
    }
    if (entrance(DESERT, FINALE_ENTRANCE) != null) {
      rows.add(Row.ofNumbers(Finale.ROW, DESERT, FINALE_ENTRANCE));
    }
    addRewordings(rows, NOTICES);
    return rows;
  }

  private boolean isSpectrum() {
    return database.platform().equals("zx");
  }

  @Override
  protected boolean brightCga() {
    return true;
  }
}
