package flatshade.stackmates.present.speech;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Voice;
import flatshade.engine.scene.sound.Voice.Wave;
import flatshade.stackmates.content.Accent;
import java.util.ArrayList;
import java.util.List;

/** Turns a line into syllables that follow its vowels, its length and its last mark. */
public final class Gibberish {
  private static final String VOWELS = "aeiouy";

  /** For each vowel, the two resonances of the mouth that tell it from the rest, in hertz. */
  private static final int[] FIRST_FORMANTS = {850, 560, 340, 520, 370, 400};

  private static final int[] SECOND_FORMANTS = {1350, 2100, 2700, 950, 850, 2400};
  private static final String HISSED = "cfhjstxz";
  private static final int MOST_SYLLABLES = 9;
  private static final double SEMITONE = 0.0578;

  /** The wave of a throat, and the volume at which the three are about as loud. */
  private enum Timbre {
    SMOOTH(Wave.TRIANGLE, 0.5),
    REEDY(Wave.SQUARE, 0.26),
    ROUGH(Wave.SAWTOOTH, 0.42);

    final Wave wave;
    final double volume;

    Timbre(Wave wave, double volume) {
      this.wave = wave;
      this.volume = volume;
    }

    static Timbre of(Accent accent) {
      return accent.timbre() < 0.3 ? SMOOTH : accent.timbre() < 0.65 ? REEDY : ROUGH;
    }
  }

  private Gibberish() {}

  /** The same line in the same accent always sounds the same. */
  public static Sound of(String line, Accent accent) {
    List<Voice> voices = new ArrayList<>();
    Rng rng = new Rng(line.hashCode());
    String letters = " " + Names.fold(line);
    List<Integer> vowels = vowelsIn(letters);
    double raised = line.endsWith("!") ? 1.12 : 1;
    Timbre timbre = Timbre.of(accent);
    double start = 0;
    for (int i = 0; i < vowels.size(); i++) {
      int at = vowels.get(i);
      boolean last = i == vowels.size() - 1;
      double seconds = (last ? 1.6 : rng.between(0.8, 1.2)) / accent.pace();
      double pitch = raised * accent.pitch() * (1 + rng.between(-1, 1) * accent.lilt() * SEMITONE);
      double bend = !last ? rng.between(0.88, 1.12) : line.endsWith("?") ? 1.9 : 0.65;
      if (HISSED.indexOf(letters.charAt(at - 1)) >= 0) {
        voices.add(Voice.of(Wave.HISS, 5200, 3400, 0.07, 0.22).after(start));
      }
      int vowel = Math.max(0, VOWELS.indexOf(letters.charAt(at)));
      // A voice dies away fast, so it is given longer than its syllable.
      Voice throat =
          new Voice(
              timbre.wave,
              pitch,
              pitch * bend,
              2.2 * seconds,
              timbre.volume,
              start,
              0.25 * seconds,
              pitch + FIRST_FORMANTS[vowel] * (1 + 2 * accent.timbre()));
      // The harmonic nearest the second resonance stands for it.
      double mouth = pitch * Math.max(2, Numbers.round(SECOND_FORMANTS[vowel] / pitch));
      voices.add(throat);
      voices.add(
          new Voice(
              Wave.SINE,
              mouth,
              mouth * bend,
              throat.seconds(),
              0.1 + 0.06 * accent.timbre(),
              start,
              throat.attack(),
              0));
      start += seconds;
    }
    return new Sound(voices);
  }

  /** Where each run of vowels begins. A line with none is still one grunt. */
  private static List<Integer> vowelsIn(String letters) {
    List<Integer> places = new ArrayList<>();
    for (int i = 1; i < letters.length() && places.size() < MOST_SYLLABLES; i++) {
      if (VOWELS.indexOf(letters.charAt(i)) >= 0 && VOWELS.indexOf(letters.charAt(i - 1)) < 0) {
        places.add(i);
      }
    }
    return places.isEmpty() && letters.length() > 1 ? List.of(1) : places;
  }
}
