package flatshade.e2e.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Drawn;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import org.junit.jupiter.api.Test;

@Drawn
class FirstMatchTest extends BrowserTest {
  @Test
  void aNewcomerIsTaughtAndCanSkipTheLessonForGood() {
    GamePage game = play("game=stackmates&menu=play&quality=lowest");
    assertThat(game.find(".lesson .line").textContent()).isEqualTo("WASDRun to a crate");

    new Runner(game).liftACrate();
    game.until("['CARRY', 'STACK'].includes(s.lesson)");

    game.press("Escape").button("Skip the lesson").click();
    game.page().reload();
    assertThat(game.ready().button("Campaign").count()).isEqualTo(1);
  }

  @OnBothRuntimes
  void realKeysBuildATeamMateAndAWeaponAndHitARival(String runtime) {
    GamePage game =
        play("game=stackmates&teams=you,idle&start-size=1&quality=lowest&runtime=" + runtime);
    Runner runner = new Runner(game);
    assertThat(game.evaluate("s.runtime")).isEqualTo(runtime);

    runner.liftACrate().stack(false).liftACrate().stack(true);
    assertThat(game.find(".bubble .name:visible").first().textContent()).isEqualTo("Rivet");
    runner.kickTheBuild();
    game.until("s.teams[0].units.length === 2");

    // Told to stay put, the team-mate neither takes the next crate nor scores the hit.
    game.press("Digit3").until("s.teams[0].units[1].order === 'hold'");
    runner.liftACrate().stack(false).kickTheBuild();
    game.until("s.player.weapon === 'stapler'");

    runner.runTo("({x: -12, z: -13})", 0, "s.player.z > -14.5");
    String rival = "s.teams[1].units[0]";
    runner.runTo(
        rival, 3, "Math.hypot(" + rival + ".x - s.player.x, " + rival + ".z - s.player.z) < 5");
    double ammo = game.number("s.player.ammo");
    game.holdUntil(rival + ".health < " + game.number(rival + ".health"), "KeyJ");
    assertThat(game.number("s.player.ammo")).isLessThan(ammo);
  }
}
