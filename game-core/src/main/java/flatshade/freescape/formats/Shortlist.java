package flatshade.freescape.formats;

import flatshade.engine.world.text.WorldText;
import flatshade.freescape.formats.media.Image;
import flatshade.freescape.formats.media.Machine;
import flatshade.freescape.formats.media.Media;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gathers the best copy of each game in a file, and any world text, in the order met. */
final class Shortlist implements Media.Reader {
  /** A copy of a game, and the archive's name for the file that it is in. */
  record Copy(Database database, Edition edition, String member) {}

  /** A file of world text. */
  record Text(Image bytes, String member) {}

  /** Telling a database's game takes a pass over its file, and chance finds few databases. */
  private static final int MOST_TOLD = 200;

  private static final int MOST_TEXTS = 20;
  private static final int SNIFFED_BYTES = 4096;

  private final Function<Database, Edition> editions;
  private final Search search = new Search(this::consider);
  private final List<Copy> copies = new ArrayList<>();
  private final List<Text> texts = new ArrayList<>();
  private String member = "";
  private int told;

  Shortlist(Function<Database, Edition> editions) {
    this.editions = editions;
  }

  @Override
  public void file(String name, Image bytes) {
    member = name;
    search.nextFile();
    byte[] start = bytes.slice(0, SNIFFED_BYTES);
    // A read-me can start with one of the format's words, but has no line for its version.
    if (texts.size() < MOST_TEXTS
        && (name.endsWith(".world") || new Image(start, Machine.UNKNOWN).find("flatshade ") >= 0)
        && WorldText.isWorldText(start)) {
      texts.add(new Text(bytes, name));
    }
  }

  @Override
  public void image(Image image) {
    search.offer(image);
  }

  List<Text> texts() {
    return texts;
  }

  /** Beside a game beyond doubt, a few areas are chance or a scrap, and no second game. */
  List<Copy> games() {
    List<Copy> sure = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.database.areas().size() >= Search.CONVINCING_AREAS) {
        sure.add(copy);
      }
    }
    return sure.isEmpty() ? copies : sure;
  }

  private void consider(Database found) {
    // A poorer reading of one database, as of a disc's raw sectors, may pass for another game.
    for (int i = 0; i < copies.size(); i++) {
      Database known = copies.get(i).database;
      if (isSameData(known, found) && merit(found) <= merit(known)) {
        return;
      }
    }
    if (++told > MOST_TOLD) {
      return;
    }
    Copy copy = new Copy(found, editions.apply(found), member);
    for (int i = 0; i < copies.size(); i++) {
      Copy known = copies.get(i);
      if (known.edition.title.equals(copy.edition.title) || isSameData(known.database, found)) {
        copies.set(i, merit(found) > merit(known.database) ? copy : known);
        return;
      }
    }
    copies.add(copy);
  }

  private static boolean isSameData(Database one, Database other) {
    boolean same = true;
    for (int i = 0; i < 5; i++) {
      same &= one.header(i) == other.header(i);
    }
    return same;
  }

  /** The DOS releases hold a copy for each graphics card, of which EGA looks best. */
  private static int merit(Database database) {
    boolean ega = Hardware.of(database) == Hardware.EGA;
    return 2 * database.areas().size() + (ega ? 1 : 0);
  }
}
