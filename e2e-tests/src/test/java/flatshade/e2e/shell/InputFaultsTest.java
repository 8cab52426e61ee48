package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Faults of keys, mouse, gamepads and touch that other browser games have shipped. */
class InputFaultsTest extends YardTest {
  private static final String LOCKED = "game.shadowRoot.pointerLockElement";

  @Test
  void aPointerLockRefusedJustAfterEscapeRecoversWithoutAJump() {
    GamePage game = play(Yard.QUERY);
    Mouse mouse = game.page().mouse();
    mouse.click(320, 180);
    game.until(LOCKED).frames().evaluate("document.exitPointerLock()");
    game.until("s.paused")
        .find("canvas")
        .evaluate(
            """
        canvas => canvas.requestPointerLock = () => {
          delete canvas.requestPointerLock;
          return Promise.reject(new DOMException('Too soon', 'SecurityError'));
        }""");

    game.button("Resume").click();
    mouse.move(500, 200);
    walk(game);
    mouse.click(500, 200);

    assertThat(game.until(LOCKED).ticks(3).number("s.player.yaw")).isZero();
    game.moveLockedMouse(40).until("s.player.yaw > 0");
  }

  @Test
  void oneHugeMouseJumpIsIgnoredButAFastTurnIsNot() {
    GamePage game = play(Yard.QUERY);
    game.page().mouse().click(320, 180);
    game.until(LOCKED).frames();

    game.moveLockedMouse(10).moveLockedMouse(900).moveLockedMouse(10);

    assertThat(game.ticks(5).number("s.player.yaw")).isBetween(1.0, 5.0);

    List.of(100, 700, 500, 250, 100).forEach(game::moveLockedMouse);

    assertThat(game.ticks(5).number("s.player.yaw")).isBetween(182.0, 186.0);
  }

  @Test
  void losingFocusReleasesHeldKeys() {
    GamePage game = play(Yard.QUERY);
    double start = game.number("s.player.z");
    game.page().keyboard().down("KeyW");
    game.until("s.player.z > " + start).evaluate("dispatchEvent(new Event('blur'))");

    assertStandsStill(game);
  }

  @Test
  void keysBindByPositionAndShortcutsAreLeftToTheBrowser() {
    GamePage game = play(Yard.QUERY);
    double start = game.number("s.player.z");
    String send =
        "(stage, init) => stage.dispatchEvent(new KeyboardEvent('keydown', {...init, cancelable: true}))";

    assertThat(game.find(".stage").evaluate(send, Map.of("code", "KeyR", "ctrlKey", true)))
        .isEqualTo(true);
    assertThat(game.find(".stage").evaluate(send, Map.of("code", "F5"))).isEqualTo(true);
    assertThat(game.find(".stage").evaluate(send, Map.of("code", "KeyW", "key", "z")))
        .isEqualTo(false);
    game.until("s.player.z > " + start);
  }

  @Test
  void aReboundKeySwapsWithItsOldOwnerAndSurvivesAReload() {
    GamePage game = play(Yard.QUERY).press("Escape");
    game.button("Settings").click();
    game.button("Keyboard and mouse").click();
    game.press("Enter", "KeyS");
    assertThat(game.find(".binding").allTextContents()).contains("ForwardS", "BackW");

    game.page().reload();

    double start = game.ready().number("s.player.z");
    game.holdUntil("s.player.z > " + start, "KeyS");
  }

  @Test
  void gamepadsAreReadOnlyWhileThereIsOne() {
    GamePage game = play("game=stackmates");
    Supplier<Object> reads = () -> game.ticks(10).page().evaluate("navigator.reads");
    assertThat(reads.get()).isEqualTo(reads.get());

    FakeGamepad pad = new FakeGamepad(game.page(), 0).tap(FakeGamepad.A);
    assertThat(reads.get()).isNotEqualTo(reads.get());

    pad.unplug();
    assertThat(reads.get()).isEqualTo(reads.get());
  }

  @Test
  void aGamepadAloneGoesFromTheLandingPageIntoPlay() {
    Page page = newPage(desktop());
    page.navigate(site.url(""));
    page.waitForFunction("navigator.reads > 0");
    new FakeGamepad(page, 0).tap(FakeGamepad.A, FakeGamepad.RIGHT, FakeGamepad.RIGHT);
    assertThat(page.locator(":focus").getAttribute("aria-label")).isEqualTo("Play Borehole");

    page.evaluate("navigator.sockets[0].buttons[0] = {pressed: true, value: 1}");
    page.waitForURL("**/*borehole*");

    GamePage game = new GamePage(page).ready();
    FakeGamepad pad = new FakeGamepad(page, 0).tap(FakeGamepad.A);
    game.until("!s.paused").ticks(1);
    pad.tap(FakeGamepad.START);
    game.until("s.paused");
  }

  @Test
  void twoThumbsMoveAndLookAtOnceAndTheGameSurvivesTurningThePhone() {
    Page page = newPage(phone(360, 640));
    GamePage game = play(page, Yard.QUERY);
    double start = game.number("s.player.z");
    Fingers fingers = new Fingers(page);

    fingers.down(1, game.find(".touch-stick")).slide(1, 0, -50).down(2, 180, 250).slide(2, 40, 0);
    game.until("s.player.yaw > 0 && s.player.z > " + start);
    fingers.up(1).up(2);
    assertStandsStill(game);
    page.setViewportSize(640, 360);
    game.button("Pause").tap();
    game.until("s.paused").button("Resume").tap();

    assertThat(game.until("!s.paused").number("s.player.z")).isGreaterThan(start);
    assertThat(page.evaluate("[scrollX, scrollY, visualViewport.scale]"))
        .isEqualTo(List.of(0, 0, 1));
  }
}
