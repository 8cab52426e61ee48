package flatshade.freescape.formats;

import static flatshade.freescape.formats.Database.RECORD_HEAD;
import static flatshade.freescape.formats.Database.RECORD_LENGTH;

import flatshade.freescape.formats.media.Image;
import flatshade.freescape.formats.media.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a database at every offset of the images offered. What gives one away is that each
 * area's records, stepped through by their lengths, end exactly where its scripts begin.
 */
final class Search {
  private static final int LARGEST_DATABASE = 0x8000;
  private static final int LARGEST_AREA = 0x2000;

  /** Two of the 16-bit games let an area's records run this far into its scripts. */
  private static final int WIDE_OVERRUN = 2;

  /**
   * Repetitive data can look like the start of a database everywhere. An image is given up after
   * this many steps through places and records, and one more for every four bytes; a real game
   * takes far fewer.
   */
  private static final int SPARE_STEPS = 200_000;

  private static final int STEPS_IN_ALL = 40_000_000;

  /** What an 8-bit machine can address. A game takes most of that, so it cannot hold two. */
  private static final int ONE_GAME = 0x10000;

  /** Chance never makes this many sound areas, and every game has more. */
  static final int CONVINCING_AREAS = 8;

  private final HeaderLayout[] layouts = HeaderLayout.values();
  private final Consumer<Database> finds;

  /** In a small file, once a game is found, only better copies of it are looked for. */
  private @Nullable Database game;

  private int steps;
  private int stepLimit;

  Search(Consumer<Database> finds) {
    this.finds = finds;
  }

  /** The images that follow are of another file. */
  void nextFile() {
    game = null;
  }

  void offer(Image file) {
    if (file.size() > ONE_GAME) {
      game = null;
    }
    scan(file, file);
    Machine machine = file.machine();
    boolean mayBeWide =
        machine == Machine.AMIGA || machine == Machine.ST || machine == Machine.UNKNOWN;
    if (mayBeWide && (game == null || game.wide())) {
      scan(file.alternateBytes(1), file);
      scan(file.alternateBytes(0), file);
    }
  }

  private void scan(Image image, Image file) {
    for (HeaderLayout layout : game == null ? layouts : new HeaderLayout[] {game.layout()}) {
      stepLimit = Math.min(STEPS_IN_ALL, steps + SPARE_STEPS + image.size() / 4);
      int base = nextCandidate(image, 0, layout);
      while (base >= 0 && steps < stepLimit) {
        steps++;
        if (examine(image, file, base, layout) && file.size() <= ONE_GAME) {
          return;
        }
        base = nextCandidate(image, base + 1, layout);
      }
    }
  }

  /**
   * Runs for every byte of every image, so it looks only at the count of areas and the high bytes
   * of five offsets, which rule out all but one place in 500 of random data. Gives -1 at the end.
   */
  private static int nextCandidate(Image image, int from, HeaderLayout layout) {
    int table = layout.table;
    int scripts = layout.scripts;
    for (int base = from; base < image.size() - table; base++) {
      if (image.at(base) < 2) {
        continue;
      }
      int first = image.at(base + table + 1) << 8;
      int second = image.at(base + table + 3) << 8;
      if ((first | second | image.at(base + scripts + 1) << 8) < LARGEST_DATABASE) {
        int firstArea = base + first + image.at(base + table);
        int secondArea = base + second + image.at(base + table + 2);
        if (firstArea != secondArea
            && (image.at(firstArea + 4) | image.at(secondArea + 4)) << 8 < LARGEST_AREA) {
          return base;
        }
      }
    }
    return -1;
  }

  private static boolean isOffset(int offset, int first) {
    return offset >= first && offset < LARGEST_DATABASE;
  }

  /** Says whether this is a game beyond doubt. */
  private boolean examine(Image image, Image file, int base, HeaderLayout layout) {
    int table = base + layout.table;
    int overrun = image.size() == file.size() ? 0 : WIDE_OVERRUN;
    int count = image.at(base);
    int first = layout.table + 2 * count;
    if (!isOffset(image.word(table), first)
        || !isOffset(image.word(table + 2), first)
        || !isOffset(image.word(base + layout.scripts), first)
        || !isArea(image, base + image.word(table), layout, overrun)
        || !isArea(image, base + image.word(table + 2), layout, overrun)
        || !isScriptList(image, base + image.word(base + layout.scripts))) {
      return false;
    }
    List<Integer> areas = new ArrayList<>();
    int unsound = 0;
    for (int i = 0; i < count; i++) {
      int offset = image.word(table + 2 * i);
      steps += areas.size();
      if (isOffset(offset, first)
          && !areas.contains(base + offset)
          && isArea(image, base + offset, layout, overrun)) {
        areas.add(base + offset);
      } else if (!isCutOff(image, base, offset, first) && ++unsound > count / 4) {
        return false;
      }
    }
    Database found = new Database(image, file, base, layout, areas);
    finds.accept(found);
    boolean convincing = areas.size() >= CONVINCING_AREAS;
    game = convincing ? found : game;
    return convincing;
  }

  /** Whether the database would hold an area here, had the file not ended in or before it. */
  private static boolean isCutOff(Image image, int base, int offset, int first) {
    int length = image.word(base + 1);
    int area = base + offset;
    int scripts = image.word(area + 3);
    boolean blank = image.at(area + 1) == 0 && scripts == 0;
    return isOffset(offset, first)
        && offset < length
        && (blank || (base + length > image.size() && area + scripts >= image.size() - 1));
  }

  private boolean isArea(Image image, int area, HeaderLayout layout, int overrun) {
    int records = image.at(area + 1);
    int scripts = image.word(area + 3);
    if (records == 0
        || scripts >= LARGEST_AREA
        || scripts + overrun < layout.areaHeader + RECORD_HEAD * records) {
      return false;
    }
    int end = layout.areaHeader;
    for (int i = 0; i < records; i++) {
      int length = image.at(area + end + RECORD_LENGTH);
      end += length;
      steps++;
      if (length < RECORD_HEAD || end > scripts + overrun) {
        return false;
      }
    }
    return end >= scripts && isScriptList(image, area + scripts);
  }

  private boolean isScriptList(Image image, int list) {
    int end = list + 1;
    for (int i = 0; i < image.at(list); i++) {
      end += 1 + image.at(end);
      steps++;
    }
    return end <= image.size();
  }
}
