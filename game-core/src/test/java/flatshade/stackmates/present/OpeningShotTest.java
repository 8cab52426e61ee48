package flatshade.stackmates.present;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpeningShotTest {
  private Stackmates game;
  private Match match;
  private MatchView view;
  private Unit player;
  private Camera camera;

  private void open(String arena, String teams, float aspect) {
    game = Stackmates.start(Setup.EMPTY.with("arena", arena).with("teams", teams));
    match = game.match();
    view = new MatchView(match, 1);
    player = match.seats.get(0).unit;
    camera = view.viewpoint(0).camera();
    view.viewpoint(0).follow(player, player.team);
    view.viewpoint(0).fit(aspect);
    play(Command.IDLE, 1);
  }

  private void play(Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(List.of(command));
      view.tick();
      view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
    }
  }

  private double offPlayer() {
    return player.distanceTo(camera.focus().x, camera.focus().z);
  }

  @Test
  void everyHomeOpensWithItsPadAndDropZoneClearOfTheHudAndMostlyOnLand() {
    List<String> wet = new ArrayList<>();
    for (Library.Entry arena : Library.arenas()) {
      for (int seat = 0; seat < arena.teams(); seat++) {
        open(arena.id(), "idle,".repeat(seat) + (seat == 0 ? "you,idle" : "you"), 1);
        for (float aspect : new float[] {0.46f, 16 / 9f}) {
          view.viewpoint(0).fit(aspect);
          Arena.Home home = match.arena.homes().get(seat);
          Place drop = home.drops().get(0);
          String which = arena.id() + " seat " + seat + " at " + aspect;
          home.pads().stream()
              .limit(1)
              .forEach(pad -> assertInTheClear(which, pad.x(), pad.z(), 1.55));
          assertInTheClear(which, drop.x(), drop.z(), drop.radius());
          assertInTheClear(which, player.x, player.z, 0);
          if (sea() >= (aspect > 1 ? 0.3 : 0.5)) {
            wet.add(which + ": " + sea());
          }
        }
      }
    }
    assertThat(wet).isEmpty();
  }

  private void assertInTheClear(String which, double x, double z, double radius) {
    for (double angle = 0; angle < 2 * Math.PI; angle += 0.4) {
      Vec3 point = new Vec3();
      camera.project(
          point.set(
              (float) (x + radius * Math.sin(angle)),
              (float) player.y,
              (float) (z + radius * Math.cos(angle))));
      assertThat(point.x).as(which).isBetween(0.02f, 0.98f);
      assertThat(point.y).as(which).isBetween(0.19f, 0.77f);
    }
  }

  private double sea() {
    int wet = 0;
    for (int i = 0; i < 400; i++) {
      int row = i / 20;
      Vec3 under =
          camera.unproject((i % 20 + 0.5f) / 20, (row + 0.5f) / 20, (float) player.y, new Vec3());
      wet += match.terrain().groundAt(under.x, player.y + 4, under.z) > -1 ? 0 : 1;
    }
    return wet / 400.0;
  }

  @Test
  void theShotWaitsForThePlayerToSetOffAndThenEasesToThem() {
    open("harbour", "you,idle", 16 / 9f);
    play(Command.IDLE, 300);
    assertThat(offPlayer()).isGreaterThan(2);

    for (int tick = 0; tick < 120; tick++) {
      Vec3 before = new Vec3().set(camera.focus());
      play(tick < 40 ? Command.move(Command.FULL, 0) : Command.IDLE, 1);
      assertThat(before.add(camera.focus(), -1).length()).isLessThan(0.3f);
    }

    assertThat(offPlayer()).isLessThan(0.05);
  }

  @Test
  void theCameraIsOnThePlayerBeforeAnArmedEnemyIsInRange() {
    open("harbour", "you,idle", 16 / 9f);
    Unit enemy = match.teams.get(1).units.get(0);
    match.referee().arm(enemy, match.content.weapons.get(0), false);

    for (double gap = 20; gap > Gun.MAX_RANGE; gap -= 16.0 / Match.TICKS_PER_SECOND) {
      enemy.placeAt(player.x + gap, 0, player.z);
      view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
    }

    assertThat(offPlayer()).isLessThan(0.05);
  }
}
