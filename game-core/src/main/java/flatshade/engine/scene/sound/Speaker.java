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

  /** Plays speech, which has a volume setting of its own. */
  default void speak(Sound sound, double pan) {
    play(sound, 1, pan, 1);
  }

  /**
   * Changes how the tune is played, without losing its place.
   *
   * @param layer the highest layer of tracks that is heard
   * @param haste multiplies its tempo
   */
  default void arrange(int layer, double haste) {}

  /** Loops a tune, or stops the music. Naming the tune that is playing changes nothing. */
  void music(@Nullable Tune tune);
}
