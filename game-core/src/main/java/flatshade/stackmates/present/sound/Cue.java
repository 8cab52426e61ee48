package flatshade.stackmates.present.sound;

import flatshade.engine.Spelling;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Voice;
import flatshade.engine.scene.sound.Voice.Wave;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Word;
import java.util.ArrayList;
import java.util.List;

/** Every sound effect. A voice is its first and last pitch in hertz, milliseconds, and percent. */
public enum Cue {
  STEP(thud(700, 300, 45, 9)),
  ENGINE(buzz(62, 50, 150, 12)),
  JUMP(soft(260, 620, 170, 26)),
  LAND(thud(500, 120, 110, 30)),
  SPLASH(hiss(2400, 500, 500, 55), pure(500, 130, 200, 30)),
  TELEPORT(pure(300, 2200, 350, 22), soft(450, 3300, 350, 10)),
  PARACHUTE(hiss(500, 1300, 300, 18).swelling(0.1)),
  CRATE_LANDS(soft(170, 80, 130, 40), thud(900, 200, 90, 30)),
  LIFT(soft(330, 520, 110, 32), thud(1200, 600, 50, 16)),
  THROW(hiss(600, 2200, 220, 40).swelling(0.06)),
  STACK(soft(220, 150, 120, 50), hiss(2600, 2000, 40, 40), pure(880, 880, 140, 16).after(0.05)),
  MERGE(chime(60, 523, 659, 784)),
  OPEN(chime(55, 392, 523, 659, 1047), thud(3000, 300, 260, 50)),
  REFUSE(buzz(170, 160, 110, 20), buzz(130, 120, 200, 20).after(0.12)),
  PICK(soft(880, 990, 70, 24)),
  KICK(hiss(1300, 500, 110, 30)),
  KICK_LANDS(pure(200, 60, 160, 60), thud(1800, 300, 80, 45)),
  SPLINTER(hiss(1500, 600, 200, 60), soft(240, 90, 120, 40)),
  ARRIVE(soft(500, 900, 100, 26), soft(700, 1300, 160, 26).after(0.11)),
  UPGRADE(chime(70, 523, 659, 784, 1047, 1319)),
  TAKE(chime(60, 988, 1319)),
  CLICK(hiss(3200, 2600, 35, 45)),
  BULLET(buzz(820, 180, 70, 15), hiss(3000, 1200, 55, 34)),
  HORN(buzz(147, 131, 330, 26), buzz(185, 165, 330, 18), thud(3000, 400, 150, 45)),
  ROCKET(hiss(500, 1800, 420, 50), pure(160, 50, 200, 55)),
  GULL(buzz(1500, 900, 160, 12), buzz(1400, 750, 260, 12).after(0.15), hiss(600, 1500, 300, 25)),
  FLAME(thud(900, 1500, 180, 28).swelling(0.03)),
  FROST(pure(2400, 1500, 130, 14), hiss(6000, 4000, 100, 18)),
  LOB(pure(190, 460, 130, 50)),
  SPARK(buzz(90, 1400, 140, 18), hiss(5000, 2500, 170, 34)),
  BEAM(buzz(1300, 260, 330, 18), pure(1950, 390, 330, 18)),
  WHIRL(
      hiss(900, 2600, 120, 30),
      hiss(1100, 3000, 120, 24).after(0.13),
      hiss(1300, 3400, 120, 16).after(0.26)),
  SWARM(buzz(215, 250, 650, 15).swelling(0.15), buzz(228, 238, 650, 12).swelling(0.2)),
  SPRAY(hiss(4200, 2600, 110, 24), pure(700, 1200, 50, 9)),
  RATCHET(hiss(3800, 3400, 25, 36), soft(1900, 1850, 140, 20).after(0.05)),
  SIZZLE(pure(150, 340, 110, 40), hiss(6500, 5000, 420, 16).after(0.08)),
  PISTON(pure(130, 40, 240, 65), hiss(5200, 1500, 380, 40).after(0.04)),
  ROTOR(thud(600, 200, 60, 26), thud(600, 200, 60, 20).after(0.083)),
  PADDLE(hiss(1400, 600, 140, 14), pure(240, 420, 60, 8)),
  RUMBLE(buzz(44, 38, 190, 18), hiss(2300, 2000, 25, 10)),
  PUTTER(buzz(96, 70, 60, 12), buzz(90, 66, 60, 12).after(0.083)),
  IMPACT(hiss(1800, 700, 50, 20)),
  BLAST(thud(2200, 70, 850, 90), pure(120, 35, 450, 75)),
  HURT(buzz(420, 190, 100, 18), soft(1150, 900, 60, 14)),
  HEAL(pure(784, 1175, 200, 9)),
  FREEZE(chime(40, 2093, 1568, 2637)),
  KNOCKOUT(buzz(660, 70, 600, 22), thud(1500, 200, 250, 40)),
  BOARD(buzz(55, 150, 420, 26), hiss(1500, 1200, 50, 30)),
  WRECK(thud(900, 50, 1600, 90), buzz(110, 35, 900, 22)),
  HAMMER(soft(1250, 1200, 80, 28), soft(1400, 1350, 120, 28).after(0.13)),
  SWITCH(soft(520, 780, 90, 26)),
  ORDER(pure(1320, 1760, 90, 16), pure(1760, 1480, 160, 16).after(0.1)),
  ALARM(buzz(620, 620, 220, 16), buzz(465, 465, 320, 16).after(0.2)),
  BEEP(pure(1175, 1175, 90, 20)),
  MACHINERY(buzz(70, 95, 600, 18).swelling(0.1), thud(400, 200, 600, 25)),
  BOING(
      soft(140, 560, 130, 40),
      soft(520, 240, 120, 30).after(0.1),
      soft(260, 440, 200, 20).after(0.2)),
  HUM(buzz(110, 165, 420, 16).swelling(0.12), pure(333, 498, 420, 20).swelling(0.12)),
  FIZZ(hiss(7000, 3500, 380, 30).swelling(0.05), hiss(2200, 1800, 30, 35).after(0.3)),
  POP(thud(2600, 400, 110, 38), pure(260, 90, 90, 26)),
  SPILL(
      soft(300, 150, 90, 40),
      soft(240, 120, 90, 40).after(0.11),
      soft(190, 80, 140, 40).after(0.24),
      hiss(1500, 600, 300, 35)),
  BUILD(
      soft(200, 110, 120, 50),
      soft(1250, 1200, 60, 24).after(0.1),
      soft(1670, 1600, 140, 24).after(0.2)),
  SCRAPE(thud(1400, 250, 650, 55), hiss(2400, 900, 500, 22)),
  RIPE(chime(65, 784, 988, 1175, 1568, 1976)),
  CLANG(soft(620, 590, 320, 30), pure(1710, 1660, 260, 18), hiss(3000, 1500, 70, 40)),
  CAW(buzz(980, 620, 110, 22), buzz(1040, 560, 170, 22).after(0.15)),
  SIREN(buzz(440, 880, 480, 20).swelling(0.2), buzz(880, 520, 420, 20).after(0.33)),
  SHOCK_WAVE(pure(190, 30, 900, 70), hiss(3600, 200, 900, 50), thud(1500, 60, 1100, 60)),
  GOOD_NEWS(chime(100, 523, 784, 1047)),
  BAD_NEWS(chime(170, 392, 349, 294)),
  VICTORY(chime(140, 392, 523, 659, 784, 659, 784, 1047)),
  DEFEAT(chime(280, 392, 370, 349, 330, 262));

  private static final List<Cue> ALL = List.of(values());

  @SuppressWarnings("ImmutableEnumChecker") // Records of numbers, in a list that cannot change.
  public final Sound sound;

  Cue(Voice... voices) {
    sound = Sound.of(voices);
  }

  Cue(Voice[] notes, Voice with) {
    List<Voice> voices = new ArrayList<>(List.of(notes));
    voices.add(with);
    sound = new Sound(List.copyOf(voices));
  }

  /** The sound of a gun. */
  static Cue of(Gun gun) {
    return named(gun.look().sound());
  }

  static Cue of(VehicleType vehicle) {
    return named(vehicle.look().sound());
  }

  static Cue of(Ingredient ingredient) {
    return named(ingredient.sound());
  }

  private static Cue named(Word sound) {
    Cue cue = Ids.find(sound.text(), ALL);
    if (cue == null) {
      throw sound
          .row()
          .fault(
              "there is no sound '"
                  + sound.text()
                  + "'"
                  + Spelling.advice(sound.text(), Ids.all(ALL)));
    }
    return cue;
  }

  /** Refuses content that names a sound which there is not. */
  public static void insistOnAll(Content content) {
    content.guns.forEach(Cue::of);
    content.vehicles.forEach(Cue::of);
    content.ingredients.forEach(Cue::of);
  }

  static Voice pure(int from, int to, int millis, int percent) {
    return voice(Wave.SINE, from, to, millis, percent);
  }

  static Voice soft(int from, int to, int millis, int percent) {
    return voice(Wave.TRIANGLE, from, to, millis, percent);
  }

  static Voice buzz(int from, int to, int millis, int percent) {
    return voice(Wave.SAWTOOTH, from, to, millis, percent).muffled(2400);
  }

  static Voice thud(int from, int to, int millis, int percent) {
    return voice(Wave.RUMBLE, from, to, millis, percent);
  }

  static Voice hiss(int from, int to, int millis, int percent) {
    return voice(Wave.HISS, from, to, millis, percent);
  }

  /** Notes one after another, so many milliseconds apart. */
  private static Voice[] chime(int gap, int... pitches) {
    Voice[] notes = new Voice[pitches.length];
    for (int i = 0; i < notes.length; i++) {
      notes[i] = soft(pitches[i], pitches[i], 200 + 3 * gap, 26).after(i * gap / 1000.0);
    }
    return notes;
  }

  private static Voice voice(Wave wave, int from, int to, int millis, int percent) {
    return Voice.of(wave, from, to, millis / 1000.0, percent / 100.0);
  }
}
