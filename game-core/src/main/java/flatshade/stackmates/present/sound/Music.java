package flatshade.stackmates.present.sound;

import static flatshade.stackmates.present.sound.Cue.hiss;
import static flatshade.stackmates.present.sound.Cue.pure;
import static flatshade.stackmates.present.sound.Cue.soft;

import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.scene.sound.Tune.Track;

/**
 * A dockside jig in six-eight. The harmony comes round every 32 bars, the bells every 64 and the
 * whistle every 96, so the same mix is not heard again for three and a half minutes.
 */
final class Music {
  /** Four strains of eight bars, a chord to a bar; {@code a} is A minor. */
  private static final String CHORDS = "CFCGCFGC" + "CFCGCFGC" + "aFCGaFGG" + "CFCGCFGC";

  private static final String CALL =
      "G4.C5E5.C5|F5.E5D5.C5|E5.G5E5.C5|D5..G4..|G4.C5E5.G5|A5.G5F5.E5|D5E5F5D5.B4|C5.....|";
  private static final String ANSWER =
      "E5D5C5G5..|A5.F5C5..|G5.E5C5D5E5|D5.....|E5D5C5G5.E5|F5G5A5C6.A5|G5.F5D5.B4|C5.E5C5..|";
  private static final String BRIDGE =
      "A4.C5E5..|F5.E5C5.A4|G4.C5E5.G5|D5....B4|C5B4A4E5..|A5.G5F5.C5|B4.D5G5.F5|D5.B4G4..|";
  private static final String PEAL =
      "E6.....|C6..A5..|G5.....|B5..D6..|E6..C6..|A5.....|B5..G5..|C6.....|";
  private static final String LOW_PEAL =
      "E5..A5..|A5.....|G5..E5..|G5.....|A5..C6..|C6..A5..|G5.....|B5..D6..|";
  private static final String TACET = "......".repeat(8);

  private static final Track BASS =
      new Track(
          Sound.of(soft(440, 440, 620, 30)),
          follow("C3..G2..", "F2..C3..", "G2..D3..", "A2..E3.."));
  private static final Track PLUCKS =
      new Track(
          Sound.of(soft(440, 440, 240, 9)),
          follow(".E4G4.E4G4", ".F4A4.F4A4", ".D4G4.D4B3", ".E4A4.E4C4"));
  private static final Track WHISTLE =
      new Track(
          Sound.of(pure(440, 440, 750, 15).swelling(0.025), soft(880, 880, 200, 2)),
          String.join(
              "", CALL, ANSWER, BRIDGE, ANSWER, TACET, TACET, BRIDGE, TACET, ANSWER, TACET, TACET,
              CALL));
  private static final Track BELLS =
      new Track(
          Sound.of(pure(440, 440, 1600, 7), pure(1320, 1320, 300, 1)),
          String.join("", TACET, TACET, TACET, PEAL, PEAL, PEAL, LOW_PEAL, PEAL));
  private static final Sound DRUM = Sound.of(pure(130, 45, 180, 30));
  private static final Sound SHAKER = Sound.of(hiss(7000, 6000, 60, 7));

  static final Tune MATCH =
      Tune.of(
          5.4,
          BASS,
          PLUCKS,
          WHISTLE,
          BELLS,
          new Track(DRUM, "x.....|x.....|x.....|x..x.."),
          new Track(SHAKER, "..xx.x|..xx..|..xx.x|.xxx.x"));

  /** For overtime and the last half minute. */
  static final Tune HURRY =
      Tune.of(7, BASS, PLUCKS, WHISTLE, new Track(DRUM, "x.."), new Track(SHAKER, ".xx"));

  private Music() {}

  /** A part that plays one figure for each of the chords C, F, G and A minor. */
  private static String follow(String... figures) {
    StringBuilder part = new StringBuilder();
    for (int bar = 0; bar < CHORDS.length(); bar++) {
      part.append(figures["CFGa".indexOf(CHORDS.charAt(bar))]);
    }
    return part.toString();
  }
}
