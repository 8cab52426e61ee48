package flatshade.stackmates.present.sound;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SoundtrackTest {
  private record Heard(Sound sound, double volume, double pan) {}

  private static final class Ear implements Speaker {
    final List<Heard> heard = new ArrayList<>();
    final List<Tune> tunes = new ArrayList<>();
    final List<Integer> layers = new ArrayList<>();
    final Set<Double> hastes = new LinkedHashSet<>();

    @Override
    public void arrange(int layer, double haste) {
      if (layers.isEmpty() || layers.get(layers.size() - 1) != layer) {
        layers.add(layer);
      }
      hastes.add(haste);
    }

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
    soundtrack.learnTune();
    while (!game.ended()) {
      game.tick(List.of());
      soundtrack.tick();
    }

    assertThat(ear.tunes).containsExactly(Score.bundled(Score.file("harbour")), null);
    assertThat(ear.hastes).containsExactly(1.0, 1.2);
    assertThat(ear.layers).endsWith(2);
  }

  @Test
  void layersComeInWithAFightAndLeaveAfterIt() {
    Scenario yard = Scenario.inYard();
    Ear ear = new Ear();
    Soundtrack soundtrack = new Soundtrack(yard.game().match(), ear, List.of(new Camera()));
    UnitView gunner = yard.arm(yard.addUnit(0, "rivet", -2, 3), "stapler");
    UnitView target = yard.setHealth(yard.addUnit(1, "bollard", 2, 3), 9000);
    yard.hold(gunner, gunner.aimAt(Command.press(Controls.FIRE), target.x(), target.z()));
    for (int tick = 0; tick < 40 * Scenario.SECOND; tick++) {
      yard.tick();
      soundtrack.tick();
    }
    assertThat(ear.layers).containsExactly(0, 1, 2, 1, 0);
  }

  @Test
  void anIngredientIsHeardAsItsBuildOpensAndWithOnlySomeOfItsShots() {
    Scenario yard = Scenario.inYard("change ingredient powder sound gull");
    Match match = yard.game().match();
    yard.fillPad(0, 0b0001_0001);
    match.pads.get(0).crate(4).ingredient = Ids.find("powder", match.content.ingredients);
    UnitView builder = yard.addUnit(0, "rivet", -2, 0);

    yard.hold(builder, Command.press(Controls.KICK));
    assertThat(heard(yard, 2)).containsOnlyOnce(Cue.OPEN.sound, Cue.GULL.sound);

    yard.release(builder);
    UnitView made = yard.arm(yard.team(0).units().get(1), "stapler");
    UnitView target = yard.setHealth(yard.addUnit(1, "bollard", made.x() + 4, made.z()), 9000);
    yard.hold(made, made.aimAt(Command.press(Controls.FIRE), target.x(), target.z()));
    List<Sound> volley = heard(yard, 4 * Scenario.SECOND);

    assertThat(volley).contains(Cue.POP.sound).doesNotContain(Cue.BLAST.sound);
    assertThat(Collections.frequency(volley, Cue.GULL.sound))
        .isBetween(2, Collections.frequency(volley, Cue.BULLET.sound) / 3);
  }

  @Test
  void aSirenWailsUntilARallyGoesOff() {
    Scenario yard = Scenario.inYard();
    Match match = yard.game().match();
    Structure base = match.teams.get(0).base;
    base.ralliesLeft = 1;
    base.health = 1;

    List<Sound> heard = heard(yard, 2 * match.balance.rallyWarningTicks);

    assertThat(Collections.frequency(heard, Cue.SIREN.sound)).isGreaterThan(2);
    assertThat(heard.indexOf(Cue.SHOCK_WAVE.sound))
        .isGreaterThan(heard.lastIndexOf(Cue.SIREN.sound));
  }

  private static List<Sound> heard(Scenario yard, int ticks) {
    Ear ear = new Ear();
    Soundtrack soundtrack = new Soundtrack(yard.game().match(), ear, List.of(new Camera()));
    for (int tick = 0; tick < ticks; tick++) {
      yard.tick();
      soundtrack.tick();
    }
    return ear.heard.stream().map(Heard::sound).toList();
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
