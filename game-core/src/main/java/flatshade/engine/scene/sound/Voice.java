package flatshade.engine.scene.sound;

/**
 * One oscillator of a sound: it swells, glides from one pitch to another and dies away.
 *
 * @param fromHertz the first pitch; for noise, the filter's frequency
 * @param delay seconds from the start of the sound to the start of this voice
 * @param attack seconds to reach full volume
 * @param cutoffHertz a low-pass filter that softens the wave; 0 for none
 */
public record Voice(
    Wave wave,
    double fromHertz,
    double toHertz,
    double seconds,
    double volume,
    double delay,
    double attack,
    double cutoffHertz) {
  private static final double CLICKLESS_ATTACK = 0.004;

  /** RUMBLE is noise below the pitch, and HISS is noise around it. */
  public enum Wave {
    SINE,
    TRIANGLE,
    SQUARE,
    SAWTOOTH,
    RUMBLE,
    HISS
  }

  public static Voice of(
      Wave wave, double fromHertz, double toHertz, double seconds, double volume) {
    return new Voice(wave, fromHertz, toHertz, seconds, volume, 0, CLICKLESS_ATTACK, 0);
  }

  public Voice after(double wait) {
    return new Voice(wave, fromHertz, toHertz, seconds, volume, wait, attack, cutoffHertz);
  }

  public Voice swelling(double rise) {
    return new Voice(wave, fromHertz, toHertz, seconds, volume, delay, rise, cutoffHertz);
  }

  public Voice muffled(double hertz) {
    return new Voice(wave, fromHertz, toHertz, seconds, volume, delay, attack, hertz);
  }
}
