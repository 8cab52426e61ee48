package flatshade.e2e.stackmates;

import static flatshade.e2e.support.FakeGamepad.A;
import static flatshade.e2e.support.FakeGamepad.DOWN;
import static flatshade.e2e.support.FakeGamepad.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TogetherTest extends BrowserTest {
  @Test
  void aGamepadAndTwoKeyboardHalvesEachRunTheirOwnUnitAndABotMindsAnUnpluggedOne() {
    GamePage game = play("game=stackmates&menu=main&quality=lowest&seed=1");
    FakeGamepad pad = new FakeGamepad(game.page(), 0);

    pad.tap(DOWN, DOWN, DOWN, A);
    game.press("KeyE", "KeyL");
    pad.tap(A, LEFT);
    pad.tap(A);
    game.find(".line-up").waitFor();
    pad.tap(A);
    game.until("s.seats?.length === 3");

    assertThat(game.evaluate("s.seats.map(seat => seat.team).join()")).isEqualTo("0,1,1");
    game.holdUntil("s.seats[0].y > 0.3", "Space").until("s.seats[0].y < 0.1");
    game.holdUntil("s.seats[1].y > 0.3 && s.seats[0].y < 0.1", "KeyN");
    double start = game.number("s.seats[2].z");
    pad.axis(1, 1);
    game.until("s.seats[2].z < " + (start - 1));

    pad.unplug();
    game.until("!s.seats[2].present && s.teams[1].units.some(unit => unit.carrying)");
    new FakeGamepad(game.page(), 0);
    game.until("s.seats[2].present && s.seats[2].id > 0");
  }

  @Test
  void eachHalfOfTheKeyboardGetsItsOwnSideOfTheScreenWhateverItsTeam() {
    GamePage game = play("game=stackmates&menu=main&quality=lowest&seed=1");
    game.button("Play together").click();

    List<Route> held = new ArrayList<>();
    game.page().route("**/brochure.world", held::add);
    game.press("KeyL", "KeyE", "ArrowLeft", "KeyD", "Enter")
        .page()
        .waitForCondition(() -> !held.isEmpty());
    assertThat(game.find(".screen:not([hidden]) .place").count())
        .as("places that show while the set-up is fetched")
        .isEqualTo(4);
    held.get(0).resume();
    game.find(".line-up").waitFor();
    game.press("Enter");

    game.until("s.seats?.length === 2").holdUntil("s.seats[0].y > 0.3", "KeyN");
    assertThat(game.find(".prompt .cap:text-is('WASD')").boundingBox().x).isLessThan(320);
    assertThat(game.find(".prompt .cap:text-is('↑←↓→')").boundingBox().x).isGreaterThan(320);
  }

  @Test
  void aMissionWonByTwoIsKeptAndOpensTheNext() {
    GamePage game = play("game=stackmates&menu=main&quality=lowest&seed=1&speed=100");
    FakeGamepad first = new FakeGamepad(game.page(), 0);
    FakeGamepad second = new FakeGamepad(game.page(), 1);
    game.button("Campaign").click();
    game.find(".stop.next").waitFor();
    assertThat(game.find(".stop:enabled").count()).isEqualTo(2);
    game.button("Add a second player").click();
    first.tap(A, A);
    assertThat(game.find(".screen:not([hidden])").textContent()).contains("Two players must join");
    second.tap(A, A, A);
    assertThat(game.find(".briefing p").textContent()).isNotBlank();

    // Bots stand in for both, since a test is too slow a player.
    first.unplug();
    second.unplug();
    game.press("Enter").until("s.ended");
    assertThat(game.evaluate("s.teams[0].won")).isEqualTo(true);

    game.page().reload();
    game.ready().button("Campaign").click();
    assertThat(game.find(".stop").first().textContent()).containsPattern("Normal · \\d+:\\d\\d");
    assertThat(game.find(".stop:enabled").count()).isEqualTo(3);
  }
}
