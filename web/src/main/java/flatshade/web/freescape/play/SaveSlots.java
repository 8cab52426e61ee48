package flatshade.web.freescape.play;

import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.modern.Links;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.Saves;
import flatshade.web.storage.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's saved games: three of the player's own, and three that are kept automatically. */
public final class SaveSlots {
  /** A place for a save; its key is stored. */
  public record Slot(String key, String label) {}

  public static final Slot AUTO = new Slot("auto", "Autosave");
  public static final Slot EARLIER = new Slot("earlier", "Earlier autosave");

  /** An autosave that another game, or another tab, was about to replace. */
  public static final Slot OTHER = new Slot("other", "Previous game");

  public static final List<Slot> OWN =
      List.of(new Slot("1", "Slot 1"), new Slot("2", "Slot 2"), new Slot("3", "Slot 3"));

  /** With less energy or shield than this, a save might be one that cannot be survived. */
  private static final int HEALTHY = 5;

  private final Store store;
  private final String prefix;
  private @Nullable String checkpoint;
  private @Nullable String lastAuto;
  private int milestone;
  private boolean automatic;

  public SaveSlots(Store store, World world) {
    this.store = store;
    Row platform = Row.first(world.rows(), "platform");
    String edition = platform == null ? "" : String.join(" ", platform.values());
    String identity = world.rules() + " " + edition + " " + world.name();
    prefix = "freescape/saves/" + Integer.toHexString(identity.hashCode()) + "/";
  }

  public @Nullable String read(Slot slot) {
    return store.read(prefix + slot.key);
  }

  public boolean write(Slot slot, Expedition expedition) {
    return store.write(prefix + slot.key, Saves.write(expedition));
  }

  /** Where a death goes back to: the last arrival, strike or load. */
  public @Nullable String checkpoint() {
    return checkpoint;
  }

  /**
   * Starts following a game.
   *
   * @param loaded the save that it came from, if any
   * @param keep whether it is a real attempt, which should be saved as it goes
   */
  public void follow(Expedition expedition, @Nullable String loaded, boolean keep) {
    if (loaded != null && loaded.equals(read(AUTO))) {
      lastAuto = loaded;
    } else if (loaded == null || !loaded.equals(checkpoint)) {
      lastAuto = null;
    }
    checkpoint = expedition.takesInput() ? Saves.write(expedition) : null;
    milestone = milestone(expedition);
    automatic = keep;
  }

  /** For a game that has been tampered with. */
  public void stopAutosaving() {
    automatic = false;
  }

  /** Call after each tick. */
  public void ticked(Expedition expedition) {
    if (milestone != milestone(expedition) && expedition.takesInput()) {
      milestone = milestone(expedition);
      if (isWorthKeeping(expedition)) {
        if (automatic && checkpoint != null && lastAuto != null) {
          store.write(prefix + EARLIER.key, checkpoint);
        }
        checkpoint = Saves.write(expedition);
        autosave(checkpoint);
      }
    }
  }

  /** A tab that is hidden pauses, and may never be seen again. */
  public void paused(Expedition expedition) {
    if (lastAuto != null && expedition.takesInput() && isWorthKeeping(expedition)) {
      autosave(Saves.write(expedition));
    }
  }

  private void autosave(String text) {
    if (!automatic) {
      return;
    }
    String old = read(AUTO);
    if (old != null && !old.equals(lastAuto) && !store.write(prefix + OTHER.key, old)) {
      automatic = false;
      return;
    }
    // A store that refuses has told the player, and once is enough.
    automatic = store.write(prefix + AUTO.key, text);
    lastAuto = text;
  }

  private static int milestone(Expedition expedition) {
    return expedition.travel().arrivals() * 256 + expedition.rules().progress();
  }

  private static boolean isWorthKeeping(Expedition expedition) {
    Player player = expedition.player();
    return player.energy() >= HEALTHY
        && player.shield() >= HEALTHY
        && !Links.isDeadEnd(expedition.world(), expedition.state().area());
  }
}
