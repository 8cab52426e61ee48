package flatshade.freescape.styles.modern.view;

import static flatshade.engine.scene.sound.Voice.Wave.HISS;
import static flatshade.engine.scene.sound.Voice.Wave.RUMBLE;
import static flatshade.engine.scene.sound.Voice.Wave.SAWTOOTH;
import static flatshade.engine.scene.sound.Voice.Wave.SINE;
import static flatshade.engine.scene.sound.Voice.Wave.SQUARE;
import static flatshade.engine.scene.sound.Voice.Wave.TRIANGLE;

import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.scene.sound.Voice;
import flatshade.freescape.core.panel.PanelEvent;
import java.util.ArrayList;
import java.util.List;

/** A sound for each number that scripts and rules ask for, and the music. */
public final class SoundBank {
  public static final Sound VICTORY = notes(TRIANGLE, 0.16, 0.3, 392, 523, 659, 784, 659, 1047);

  /** Slow and sparse, on tracks of unequal length, so that it takes minutes to repeat. */
  public static final Tune MUSIC =
      Tune.of(
          1.25,
          new Tune.Track(
              Sound.of(Voice.of(TRIANGLE, 440, 440, 7, 0.16).swelling(2).muffled(500)),
              "D2....... Bb1....... F2....... C2......."),
          new Tune.Track(
              Sound.of(
                  Voice.of(SINE, 440, 440, 2.2, 0.07),
                  Voice.of(SINE, 440, 440, 2, 0.025).after(0.6)),
              "A4..D5.C5....F4.G4......A4.E5..D5......C5.A4....."));

  private static final Sound SILENCE = Sound.of();

  /** In the order of their numbers, from 1. */
  private static final List<Sound> SOUNDS =
      List.of(
          // Laser, a hit on the shield, a step down, a step up, a switch or the rig.
          Sound.of(
              Voice.of(SAWTOOTH, 1500, 240, 0.18, 0.16).muffled(3200),
              Voice.of(SINE, 760, 120, 0.2, 0.2)),
          Sound.of(Voice.of(SQUARE, 190, 70, 0.14, 0.2), Voice.of(HISS, 2600, 900, 0.1, 0.3)),
          notes(TRIANGLE, 0.05, 0.2, 220, 165),
          notes(TRIANGLE, 0.05, 0.2, 196, 262),
          notes(SQUARE, 0.05, 0.09, 880, 1320, 1760),
          // A blip, a long fall, an alarm, a rise, a change of area.
          notes(SINE, 0.07, 0.25, 830),
          Sound.of(Voice.of(SAWTOOTH, 1100, 90, 0.85, 0.15).muffled(1800)),
          sweeps(8, 0.15, 400, 1200),
          Sound.of(Voice.of(TRIANGLE, 520, 2600, 0.26, 0.24)),
          Sound.of(
              Voice.of(HISS, 500, 2400, 0.3, 0.2).swelling(0.1),
              Voice.of(SINE, 330, 660, 0.25, 0.14)),
          // Slow pulses, a warble, a crash, a dive, a chime.
          sweeps(6, 0.5, 470, 510),
          notes(TRIANGLE, 0.06, 0.22, 470, 970, 560, 880, 660, 970),
          Sound.of(Voice.of(RUMBLE, 2400, 120, 0.5, 0.6), Voice.of(SINE, 110, 40, 0.35, 0.35)),
          Sound.of(Voice.of(TRIANGLE, 3000, 540, 0.26, 0.22)),
          Sound.of(
              Voice.of(SINE, 1033, 1033, 0.75, 0.2).swelling(0.25),
              Voice.of(SINE, 1550, 1550, 0.6, 0.07).swelling(0.3)),
          // 16 and 18 are silent; between them a groan; then a bump, the end and a chirp.
          SILENCE,
          notes(SAWTOOTH, 0.3, 0.16, 66, 44),
          SILENCE,
          Sound.of(Voice.of(SINE, 120, 55, 0.09, 0.35)),
          Sound.of(
              Voice.of(SAWTOOTH, 900, 45, 2.6, 0.16).muffled(1400),
              Voice.of(RUMBLE, 900, 60, 1.6, 0.5)),
          Sound.of(Voice.of(SQUARE, 370, 2270, 0.13, 0.1)));

  private static final double SECONDS_BETWEEN_SOUNDS_OF_ONE_SCRIPT = 0.12;

  private SoundBank() {}

  /** Plays a tick's sounds. Those after the first wait their turn, as scripts expect. */
  public static void play(List<PanelEvent> events, Speaker speaker) {
    int played = 0;
    for (int i = 0; i < events.size() && played < 6; i++) {
      PanelEvent event = events.get(i);
      if (event.kind() == PanelEvent.Kind.SOUND && event.number() <= SOUNDS.size()) {
        Sound sound = SOUNDS.get(event.number() - 1);
        speaker.play(played == 0 ? sound : later(sound, played));
        played++;
      }
    }
  }

  private static Sound later(Sound sound, int turn) {
    List<Voice> voices = new ArrayList<>();
    for (Voice voice : sound.voices()) {
      voices.add(voice.after(voice.delay() + turn * SECONDS_BETWEEN_SOUNDS_OF_ONE_SCRIPT));
    }
    return new Sound(voices);
  }

  private static Sound notes(Voice.Wave wave, double seconds, double volume, int... hertz) {
    List<Voice> voices = new ArrayList<>();
    for (int i = 0; i < hertz.length; i++) {
      voices.add(Voice.of(wave, hertz[i], hertz[i], 2 * seconds, volume).after(i * seconds));
    }
    return new Sound(voices);
  }

  private static Sound sweeps(int count, double seconds, int fromHertz, int toHertz) {
    List<Voice> voices = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      voices.add(Voice.of(TRIANGLE, fromHertz, toHertz, seconds, 0.22).after(i * seconds));
    }
    return new Sound(voices);
  }
}
