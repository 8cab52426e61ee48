package flatshade.engine.scene.sound;

import java.util.ArrayList;
import java.util.List;

/** Music as tracks of even steps. Each track loops at its own length. */
public record Tune(double stepsPerSecond, List<Track> tracks) {
  public static Tune of(double stepsPerSecond, Track... tracks) {
    return new Tune(stepsPerSecond, List.of(tracks));
  }

  /** An instrument, tuned to A4 (440 Hz), and the notes that it plays. */
  public static final class Track {
    private static final String SCALE = "C D EF G A B";
    private static final int A4 = 57;
    private static final double SEMITONE = 1.0594630943592953;

    private final Sound instrument;
    private final int layer;
    private final List<Double> pitches = new ArrayList<>();

    /**
     * Reads steps such as {@code "C4 . F#3 Bb3 | x . x ."}. A dot is a rest, and {@code x} plays
     * the instrument as it is. Spaces and bar lines are only for the eye.
     */
    public Track(Sound instrument, String notes) {
      this(instrument, notes, 0);
    }

    /**
     * One that is heard only while a speaker is {@linkplain Speaker#arrange at} its layer or above.
     */
    public Track(Sound instrument, String notes, int layer) {
      this.layer = layer;
      this.instrument = instrument;
      int semitone = 0;
      for (int i = 0; i < notes.length(); i++) {
        char c = notes.charAt(i);
        if (c == '.' || c == 'x') {
          pitches.add(c == 'x' ? 1.0 : 0.0);
        } else if (c >= 'A' && c <= 'G') {
          semitone = SCALE.indexOf(c);
        } else if (c == '#' || c == 'b') {
          semitone += c == '#' ? 1 : -1;
        } else if (c >= '0' && c <= '9') {
          pitches.add(ratio(semitone + (c - '0') * SCALE.length() - A4));
        } else if (c > ' ' && c != '|') {
          throw new IllegalArgumentException("Not part of a note: " + c);
        }
      }
    }

    public int layer() {
      return layer;
    }

    /** How many steps it has before it loops. */
    public int length() {
      return pitches.size();
    }

    public Sound instrument() {
      return instrument;
    }

    /** What to multiply the instrument's frequencies by at a step; 0 for a rest. */
    public double pitch(int step) {
      return pitches.isEmpty() ? 0 : pitches.get(step % pitches.size());
    }

    private static double ratio(int semitones) {
      double ratio = 1;
      for (int i = Math.abs(semitones); i > 0; i--) {
        ratio *= SEMITONE;
      }
      return semitones < 0 ? 1 / ratio : ratio;
    }
  }
}
