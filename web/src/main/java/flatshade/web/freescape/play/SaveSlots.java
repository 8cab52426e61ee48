package flatshade.web.freescape.play;

import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Links;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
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

  public boolean write(Slot slot, Simulation simulation) {
    return store.write(prefix + slot.key, Saves.write(simulation));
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
  public void follow(Simulation simulation, @Nullable String loaded, boolean keep) {
    if (loaded != null && loaded.equals(read(AUTO))) {
      lastAuto = loaded;
    } else if (loaded == null || !loaded.equals(checkpoint)) {
      lastAuto = null;
    }
    checkpoint = simulation.takesInput() ? Saves.write(simulation) : null;
    milestone = milestone(simulation);
    automatic = keep;
  }

  /** For a game that has been tampered with. */
  public void stopAutosaving() {
    automatic = false;
  }

  /** Call after each tick. */
  public void ticked(Simulation simulation) {
    if (milestone != milestone(simulation) && simulation.takesInput()) {
      milestone = milestone(simulation);
      if (isWorthKeeping(simulation)) {
        if (automatic && checkpoint != null && lastAuto != null) {
          store.write(prefix + EARLIER.key, checkpoint);
        }
        checkpoint = Saves.write(simulation);
        autosave(checkpoint);
      }
    }
  }

  /** A tab that is hidden pauses, and may never be seen again. */
  public void paused(Simulation simulation) {
    if (lastAuto != null && simulation.takesInput() && isWorthKeeping(simulation)) {
      autosave(Saves.write(simulation));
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

  private static int milestone(Simulation simulation) {
    return simulation.travel().arrivals() * 256 + simulation.rules().progress();
  }

  private static boolean isWorthKeeping(Simulation simulation) {
    Player player = simulation.player();
    return player.energy() >= HEALTHY
        && player.shield() >= HEALTHY
        && !Links.isDeadEnd(simulation.world(), simulation.state().area());
  }
}
