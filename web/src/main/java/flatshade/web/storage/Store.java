package flatshade.web.storage;

import flatshade.engine.messages.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Named texts that are kept between visits. Names are paths such as {@code stackmates/campaign}.
 * What the browser will not keep lasts until the page closes, and the player is told.
 */
public final class Store {
  /** Names under this say something of the browser, and are left out of an export. */
  public static final String OF_THIS_DEVICE = "device/";

  private static final String PREFIX = "flatshade:";

  /** Where a value that cannot be read is moved, since a later version may be able to. */
  private static final String SET_ASIDE = "flatshade-unreadable:";

  private final Shelf shelf;
  private final Consumer<Message> tellPlayer;
  private final Map<String, String> unsaved = new LinkedHashMap<>();
  private final List<String> reported = new ArrayList<>();
  private Runnable progressKept = () -> {};

  public Store(Shelf shelf, Consumer<Message> tellPlayer) {
    this.shelf = shelf;
    this.tellPlayer = tellPlayer;
  }

  public void onProgressKept(Runnable listener) {
    progressKept = listener;
  }

  /** The text as it is now, whichever tab wrote it; null if there is none or it is damaged. */
  public @Nullable String read(String name) {
    if (unsaved.containsKey(name)) {
      return unsaved.get(name);
    }
    String sealed = shelf.get(PREFIX + name);
    String text = sealed == null ? null : Seal.unwrap(sealed);
    if (sealed != null && text == null && !reported.contains(name)) {
      reported.add(name);
      tellPlayer.accept(Message.of("shell.saves.unreadable", name));
    }
    return text;
  }

  /** What is under a name, whole or damaged, without its wrapping; empty if nothing is. */
  public String salvage(String name) {
    String sealed = shelf.get(PREFIX + name);
    return sealed == null ? "" : Seal.contents(sealed);
  }

  /** Keeps a text, and says whether it will outlast the page. If not, the old one stays whole. */
  public boolean write(String name, String text) {
    boolean kept = writeQuietly(name, text);
    if (!kept) {
      tellPlayer.accept(Message.of("shell.saves.not-saved"));
    }
    return kept;
  }

  /** As {@link #write}, where a failure is not worth interrupting play for. */
  public boolean writeQuietly(String name, String text) {
    String old = shelf.get(PREFIX + name);
    boolean safe = old == null || Seal.unwrap(old) != null || shelf.put(SET_ASIDE + name, old);
    if (safe && shelf.put(PREFIX + name, Seal.wrap(text))) {
      unsaved.remove(name);
      return true;
    }
    unsaved.put(name, text);
    return false;
  }

  /** As {@link #write}, for what a player would be sorry to lose. */
  public boolean writeProgress(String name, String text) {
    boolean kept = write(name, text);
    if (kept) {
      progressKept.run();
    }
    return kept;
  }

  /** Changes the latest progress (empty if none), so that another tab's is built on. */
  public boolean update(String name, UnaryOperator<String> change) {
    String text = read(name);
    return writeProgress(name, change.apply(text == null ? "" : text));
  }

  public void remove(String name) {
    unsaved.remove(name);
    shelf.remove(PREFIX + name);
  }

  /** The names that start with a prefix. */
  public List<String> names(String prefix) {
    List<String> names = new ArrayList<>();
    for (String key : shelf.keys()) {
      if (key.startsWith(PREFIX + prefix)) {
        names.add(key.substring(PREFIX.length()));
      }
    }
    for (String name : unsaved.keySet()) {
      if (name.startsWith(prefix) && !names.contains(name)) {
        names.add(name);
      }
    }
    return names;
  }
}
