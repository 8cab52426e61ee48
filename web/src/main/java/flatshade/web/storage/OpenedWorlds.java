package flatshade.web.storage;

import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The worlds that were opened from links and files. Each is stored by itself, as a line {@code
 * 1,MILLISECONDS,TEAMS}, a line with its title, and then its text; {@code opened.js} reads that
 * too.
 */
public final class OpenedWorlds {
  /** The teams of a world that is not for Stackmates. */
  public static final int FREESCAPE = 0;

  /** The teams of a mission, which brings its own rivals. */
  public static final int MISSION = 1;

  static final int MOST_WORLDS = 24;

  /** In all. Saves share the same few megabytes, and matter more. */
  static final int MOST_LETTERS = 600_000;

  private static final String FOLDER = "worlds/";
  private static final String VERSION = "1,";

  /**
   * One world.
   *
   * @param id unlike that of any bundled world
   * @param opened milliseconds since 1970
   * @param teams how many an arena has room for, or else {@link #FREESCAPE} or {@link #MISSION}
   */
  public record Entry(String id, double opened, int teams, String title, String text) {}

  private final Store store;

  public OpenedWorlds(Store store) {
    this.store = store;
  }

  /** The latest first. What a later version has stored is left out, and left alone. */
  public List<Entry> all() {
    List<Entry> entries = new ArrayList<>();
    for (String name : store.names(FOLDER)) {
      Entry entry = find(name.substring(FOLDER.length()));
      if (entry != null) {
        int place = 0;
        while (place < entries.size() && entries.get(place).opened > entry.opened) {
          place++;
        }
        entries.add(place, entry);
      }
    }
    return entries;
  }

  public @Nullable Entry find(String id) {
    String stored = store.read(FOLDER + id);
    if (stored == null || !stored.startsWith(VERSION)) {
      return null;
    }
    int comma = stored.indexOf(',', VERSION.length());
    int title = comma + ",0\n".length();
    int text = stored.indexOf('\n', title) + 1;
    if (comma < 0 || text == 0) {
      return null;
    }
    double opened = Numbers.parse(stored.substring(VERSION.length(), comma));
    int teams = stored.charAt(comma + 1) - '0';
    return Double.isNaN(opened) || teams < 0 || teams > 4
        ? null
        : new Entry(id, opened, teams, stored.substring(title, text - 1), stored.substring(text));
  }

  /**
   * Puts a world at the head of the list, and drops those unused for longest if it must. Only the
   * same text replaces another, since many worlds keep their template's title.
   *
   * @return its id; empty if it would take more than half of the room
   */
  public String keep(String title, int teams, String text, long now) {
    if (text.length() > MOST_LETTERS / 2) {
      return "";
    }
    String id = "own-" + Integer.toHexString(text.hashCode()) + "-" + text.length();
    int worlds = 1;
    int letters = text.length();
    for (Entry other : all()) {
      if (!other.id.equals(id)) {
        letters += other.text.length();
        if (++worlds > MOST_WORLDS || letters > MOST_LETTERS) {
          store.remove(FOLDER + other.id);
        }
      }
    }
    String head = VERSION + now + "," + teams + "\n" + title.replace('\n', ' ') + "\n";
    store.writeQuietly(FOLDER + id, head + text);
    return id;
  }
}
