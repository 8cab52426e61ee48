package flatshade.stackmates.present.sound;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoundtrackTest {
  private record Heard(Sound sound, double volume, double pan) {}

  private static final class Ear implements Speaker {
    final List<Heard> heard = new ArrayList<>();
    final List<Tune> tunes = new ArrayList<>();

    @Override
    public void play(Sound sound, double volume, double pan, double pitch) {
      heard.add(new Heard(sound, volume, pan));
    }

    @Override
    public void music(Tune tune) {
      if (!tunes.contains(tune)) {
        tunes.add(tune);
      }
    }
  }

  @Test
  void aSoundIsOnTheSideOfTheScreenWhereItHappened() {
    assertThat(jumpHeardFrom(-5, 0).get(0).pan()).isGreaterThan(0.2);
    assertThat(jumpHeardFrom(5, 0).get(0).pan()).isLessThan(-0.2);
    assertThat(jumpHeardFrom(5, 180).get(0).pan()).isGreaterThan(0.2);
  }

  @Test
  void aSoundFadesWithDistance() {
    assertThat(jumpHeardFrom(2, 0).get(0).volume()).isEqualTo(1);
    assertThat(jumpHeardFrom(18, 0).get(0).volume()).isBetween(0.05, 0.5);
    assertThat(jumpHeardFrom(40, 0)).isEmpty();
  }

  @Test
  void theMusicHurriesNearTheEndAndThenStops() {
    Stackmates game = Stackmates.start(Setup.EMPTY.with("teams", "you,idle").with("seconds", 100));
    Ear ear = new Ear();
    Soundtrack soundtrack = new Soundtrack(game.match(), ear, List.of(new Camera()));
    while (!game.ended()) {
      game.tick(List.of());
      soundtrack.tick();
    }

    assertThat(ear.tunes).containsExactly(Music.MATCH, Music.HURRY, null);
  }

  /** What a camera so far east of the player, with such a heading, hears of their jump. */
  private static List<Heard> jumpHeardFrom(double east, float yaw) {
    Stackmates game = Stackmates.start(Setup.EMPTY.with("teams", "you,idle"));
    Unit unit = game.match().seats.get(0).unit;
    Camera camera = new Camera().lens(30, 1).orbit(yaw, 45, 30);
    camera.lookAt(new Vec3().set((float) (unit.x + east), 0, (float) unit.z));
    Ear ear = new Ear();
    Soundtrack soundtrack = new Soundtrack(game.match(), ear, List.of(camera));
    for (int tick = 0; tick < 30; tick++) {
      game.tick(List.of(tick == 20 ? Command.press(Controls.JUMP) : Command.IDLE));
      soundtrack.tick();
    }
    return ear.heard.stream().filter(heard -> heard.sound().equals(Cue.JUMP.sound)).toList();
  }
}
