package flatshade.web.freescape.play;

import flatshade.freescape.core.Links;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import org.jspecify.annotations.Nullable;

/** Follows the game in play, and saves it whenever it has got somewhere. */
public final class Autosaver {
  /** With less energy or shield than this, a save might be one that cannot be survived. */
  private static final int HEALTHY = 5;

  private final SaveSlots slots;
  private final Simulation simulation;
  private @Nullable Save checkpoint;
  private @Nullable String lastAuto;
  private int milestone;
  private int arrivals;
  private boolean automatic;

  /**
   * @param keep whether it is a real attempt, which should be saved as it goes
   */
  public Autosaver(SaveSlots slots, Simulation simulation, boolean keep) {
    this.slots = slots;
    this.simulation = simulation;
    checkpoint = simulation.takesInput() ? snapshot() : null;
    milestone = milestone();
    arrivals = simulation.travel().arrivals();
    automatic = keep;
  }

  /**
   * A game that was loaded from its own latest autosave or checkpoint goes on replacing that. From
   * any other save it is a new branch, which leaves the old one to be set aside.
   */
  public void continueFrom(Autosaver before, String loaded) {
    if (slots.isLatestOfAGame(loaded)) {
      lastAuto = loaded;
    } else if (loaded.equals(before.checkpoint())) {
      lastAuto = before.lastAuto;
    }
  }

  /** Where a death goes back to: the last arrival, strike or load. */
  public @Nullable String checkpoint() {
    return checkpoint == null ? null : checkpoint.text();
  }

  /**
   * Call before each tick. Stops for good if the player has been moved since the last, as only the
   * inspector can do, and says whether it has just stopped.
   */
  public boolean stopIfMoved() {
    boolean stops = automatic && wasMoved();
    automatic &= !stops;
    lastAuto = stops ? null : lastAuto;
    return stops;
  }

  /** Call after each tick. */
  public void ticked() {
    arrivals = simulation.travel().arrivals();
    if (milestone != milestone() && simulation.takesInput()) {
      milestone = milestone();
      if (isWorthKeeping()) {
        if (automatic && checkpoint != null && lastAuto != null) {
          slots.put(checkpoint);
        }
        checkpoint = snapshot();
        autosave(checkpoint.text());
      }
    }
  }

  /** Call when play stops, perhaps for good. A game that has gone nowhere is not kept. */
  public void stopped() {
    if (lastAuto != null && !wasMoved() && simulation.takesInput() && isWorthKeeping()) {
      String text = Saves.write(simulation);
      // A tab that was left idle must not become newer than one that was played.
      if (!text.equals(lastAuto) && !text.equals(checkpoint())) {
        autosave(text);
      }
    }
  }

  private void autosave(String text) {
    if (automatic) {
      // A store that refuses has told the player, and once is enough.
      automatic = slots.autosave(text, lastAuto);
      lastAuto = text;
    }
  }

  private Save snapshot() {
    return new Save(SaveSlots.EARLIER, Saves.write(simulation), slots.now());
  }

  private boolean wasMoved() {
    return arrivals != simulation.travel().arrivals();
  }

  private int milestone() {
    return simulation.travel().arrivals() * 256 + simulation.rules().progress();
  }

  private boolean isWorthKeeping() {
    Player player = simulation.player();
    return player.energy() >= HEALTHY
        && player.shield() >= HEALTHY
        && !Links.isDeadEnd(simulation.world(), simulation.state().area());
  }
}
