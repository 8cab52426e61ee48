package flatshade.engine.scene.sound;

import org.jspecify.annotations.Nullable;

/** Where a game sends what is to be heard. */
public interface Speaker {
  /**
   * Plays a sound now, or not at all.
   *
   * @param volume from 0 to 1
   * @param pan from -1 (left) to 1 (right)
   * @param pitch multiplies every frequency
   */
  void play(Sound sound, double volume, double pan, double pitch);

  default void play(Sound sound) {
    play(sound, 1, 0, 1);
  }

  /** Loops a tune, or stops the music. Naming the tune that is playing changes nothing. */
  void music(@Nullable Tune tune);
}
