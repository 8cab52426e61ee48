package flatshade.web.stackmates.menus;

import flatshade.stackmates.present.hud.Ladder;
import flatshade.stackmates.present.hud.Marks;
import flatshade.web.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The book, the ladder and the tips, as they are stored. Each id is a name of its own that holds
 * the format's version, so two tabs or an import add to each other, and an id that this version
 * does not know is left alone.
 */
public final class Progress {
  private static final String VERSION = "1";
  private static final String BOOK = "stackmates/book/";
  private static final String LADDER = "stackmates/ladder/";
  private static final String TIPS = "stackmates/tips/";

  public final Career career;
  private final Store store;
  private boolean toldOfFailure;

  public Progress(Store store) {
    this.store = store;
    career = new Career(store);
  }

  /** Marks that last only as long as a match. */
  public static Marks unkept() {
    return new Marks(List.of(), id -> {});
  }

  public Marks book() {
    return read(BOOK, this::keepDiscovery);
  }

  private void keepDiscovery(String id) {
    if (toldOfFailure) {
      store.writeQuietly(BOOK + id, VERSION);
    } else {
      toldOfFailure = !store.write(BOOK + id, VERSION);
    }
  }

  public Ladder ladder() {
    return new Ladder(read(LADDER, id -> store.writeProgress(LADDER + id, VERSION)));
  }

  public Marks tips() {
    return read(TIPS, id -> store.writeQuietly(TIPS + id, VERSION));
  }

  private Marks read(String folder, Consumer<String> keep) {
    List<String> ids = new ArrayList<>();
    for (String name : store.names(folder)) {
      ids.add(name.substring(folder.length()));
    }
    return new Marks(ids, keep);
  }
}
