package flatshade.web.freescape.play;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.web.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One world's saved games: three of the player's own, two autosaves, and those of other games. */
public final class SaveSlots {
  /** A place for a save; its key is stored. */
  public record Slot(String key, Message label) {}

  static final Slot AUTO = new Slot("auto", Message.of("freescape.saves.auto"));
  static final Slot EARLIER = new Slot("earlier", Message.of("freescape.saves.earlier"));
  public static final List<Slot> OWN = List.of(own(1), own(2), own(3));

  static final int MOST_PREVIOUS = 12;

  private static final String FOLDER = "freescape/saves/";

  private final Store store;
  private final World world;
  private final LongSupplier clock;
  private final String prefix;

  /**
   * @param clock milliseconds since 1970
   */
  public SaveSlots(Store store, World world, LongSupplier clock) {
    this.store = store;
    this.world = world;
    this.clock = clock;
    prefix = FOLDER + idOf(world) + "/";
  }

  /** The same for every copy of a game, whatever file it came in. */
  public static String idOf(World world) {
    return idOf(world, world.name());
  }

  private static String idOf(World world, String name) {
    Row platform = Row.first(world.rows(), "platform");
    String edition = platform == null ? "" : String.join(" ", platform.values());
    return Integer.toHexString((world.rules() + " " + edition + " " + name).hashCode());
  }

  public @Nullable Save read(Slot slot) {
    String stored = store.read(prefix + slot.key);
    return stored == null ? underFormerName(slot) : Save.read(slot, stored);
  }

  /** Only an undated save: the name may now be another game's, whose saves are dated. */
  private @Nullable Save underFormerName(Slot slot) {
    Row former = Row.first(world.rows(), Saves.FORMER_NAME);
    String stored =
        former == null ? null : store.read(FOLDER + idOf(world, former.text(0)) + "/" + slot.key);
    Save save = stored == null ? null : Save.read(slot, stored);
    return save != null && save.made() == 0 ? save : null;
  }

  /** Every save, the newest first. Of those with no date, the one played longest is the newer. */
  public List<Save> all() {
    List<Save> saves = filled(everySlot());
    saves.sort(
        (one, other) ->
            one.made() == other.made()
                ? Integer.compare(ticksPlayed(other), ticksPlayed(one))
                : Long.compare(other.made(), one.made()));
    return saves;
  }

  /** The newest that can be loaded. */
  public @Nullable Save newest() {
    for (Save save : all()) {
      if (open(save.text()) != null) {
        return save;
      }
    }
    return null;
  }

  /** The game in a save, or null if it cannot be read. */
  public @Nullable Simulation open(String text) {
    try {
      return Titles.load(world, text);
    } catch (BadInput unreadable) {
      return null;
    }
  }

  /** Keeps a save as the newest, and says whether it could. */
  public boolean write(Slot slot, String text) {
    return put(new Save(slot, text, now()));
  }

  /** Later than any save, even if the clock has been put back. */
  long now() {
    long made = clock.getAsLong();
    for (Save save : filled(everySlot())) {
      made = Math.max(made, save.made() + 1);
    }
    return made;
  }

  /** Whether a text is the latest autosave of any game. */
  boolean isLatestOfAGame(String text) {
    List<Slot> slots = previousSlots();
    slots.add(AUTO);
    return holding(text, slots) != null;
  }

  /**
   * Replaces the autosave, and first sets it aside if it is another game's or another tab's.
   *
   * @param last this game's own last autosave, which is superseded wherever it now is
   */
  boolean autosave(String text, @Nullable String last) {
    Save old = read(AUTO);
    if (old == null || old.text().equals(last)) {
      return write(AUTO, text);
    }
    Slot aside = slotToSetAside(old, last);
    return (aside == null || put(old.movedTo(aside))) && write(AUTO, text);
  }

  /** When all are full, the game that has got least far gives way, and that may be this one. */
  private @Nullable Slot slotToSetAside(Save old, @Nullable String last) {
    Slot superseded = holding(last, previousSlots());
    if (superseded != null) {
      return superseded;
    }
    for (Slot slot : previousSlots()) {
      if (read(slot) == null) {
        return slot;
      }
    }
    Save least = old;
    for (Save save : filled(previousSlots())) {
      least = advance(save) < advance(least) ? save : least;
    }
    return least.equals(old) ? null : least.slot();
  }

  /** Progress towards winning counts first, and then time played. */
  private long advance(Save save) {
    Simulation game = open(save.text());
    return game == null ? -1 : ((long) game.rules().progress() << Integer.SIZE) + game.clock();
  }

  private int ticksPlayed(Save save) {
    Simulation game = open(save.text());
    return game == null ? -1 : game.clock();
  }

  boolean put(Save save) {
    return store.writeProgress(prefix + save.slot().key, save.stored());
  }

  private @Nullable Slot holding(@Nullable String text, List<Slot> slots) {
    for (Save save : filled(slots)) {
      if (save.text().equals(text)) {
        return save.slot();
      }
    }
    return null;
  }

  private List<Save> filled(List<Slot> slots) {
    List<Save> saves = new ArrayList<>();
    for (Slot slot : slots) {
      Save save = read(slot);
      if (save != null) {
        saves.add(save);
      }
    }
    return saves;
  }

  private static List<Slot> everySlot() {
    List<Slot> slots = new ArrayList<>(List.of(AUTO, EARLIER));
    slots.addAll(OWN);
    slots.addAll(previousSlots());
    return slots;
  }

  private static List<Slot> previousSlots() {
    List<Slot> slots = new ArrayList<>();
    for (int number = 1; number <= MOST_PREVIOUS; number++) {
      String key = number == 1 ? "other" : "other-" + number;
      slots.add(new Slot(key, Message.of("freescape.saves.previous")));
    }
    return slots;
  }

  private static Slot own(int number) {
    return new Slot(Integer.toString(number), Message.of("freescape.saves.slot", number));
  }
}
