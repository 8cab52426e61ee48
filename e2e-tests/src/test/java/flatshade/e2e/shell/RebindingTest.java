package flatshade.e2e.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static flatshade.e2e.support.FakeGamepad.A;
import static flatshade.e2e.support.FakeGamepad.B;
import static flatshade.e2e.support.FakeGamepad.LEFT_TRIGGER_AXIS;
import static flatshade.e2e.support.FakeGamepad.RIGHT_TRIGGER_AXIS;
import static flatshade.e2e.support.FakeGamepad.START;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Changing the controls, and what prompts then call them. */
class RebindingTest extends YardTest {
  private static final String MATCH = "game=stackmates&teams=you,idle&quality=lowest";

  @Test
  void anUnmappedPadsTriggersRestQuietlyAndTheyAndItsDPadCanBeBound() {
    GamePage game = play(Yard.QUERY);
    FakeGamepad pad = FakeGamepad.unmapped(game.page(), 1);
    pad.pull(LEFT_TRIGGER_AXIS, true).pull(LEFT_TRIGGER_AXIS, false);
    double yaw = game.ticks(40).number("s.player.yaw");
    Assertions.assertThat(game.ticks(10).number("s.player.yaw")).isEqualTo(yaw);

    openBindings(game, "Gamepad");
    pad.tap(A).pull(RIGHT_TRIGGER_AXIS, true).pull(RIGHT_TRIGGER_AXIS, false);
    pad.point(4).centre().tap(A).point(4).centre();
    assertThat(game.find(".binding")).containsText(new String[] {"Axis 5+", "BackD-pad ↓"});
    pad.tap(B, B, B);

    String place = "Math.hypot(s.player.x - %s, s.player.z - %s)";
    String gone = place.formatted(game.number("s.player.x"), game.number("s.player.z"));
    pad.pull(RIGHT_TRIGGER_AXIS, true);
    game.until(gone + " > 10");
    pad.pull(RIGHT_TRIGGER_AXIS, false);
    assertStandsStill(game);
    gone = place.formatted(game.number("s.player.x"), game.number("s.player.z"));
    pad.point(4);
    game.until(gone + " > 10");
    pad.unplug();
    assertStandsStill(game);
  }

  @Test
  void aPadCancelsARebindingWithStartOrByWaiting() {
    GamePage game = openBindings(play(Yard.QUERY), "Gamepad");
    FakeGamepad pad = new FakeGamepad(game.page(), 0).tap(A);
    assertThat(topScreen(game)).containsText("To cancel, press Start or wait");

    pad.tap(START);
    assertThat(topScreen(game)).containsText("ForwardL ↑");

    pad.tap(A);
    assertThat(topScreen(game)).containsText("To cancel");
    game.find(".binding").first().waitFor();
    assertThat(topScreen(game)).containsText("ForwardL ↑");
  }

  @Test
  void aSecondTabTakesUpNewBindingsAndBuildsOnThem() {
    GamePage first = play(Yard.QUERY);
    GamePage second = play(first.page().context().newPage(), Yard.QUERY);
    openBindings(second, "Keyboard and mouse");

    openBindings(first, "Keyboard and mouse").press("Enter", "KeyT");
    assertThat(topScreen(second)).containsText("ForwardT");
    second.press("ArrowDown", "Enter", "KeyT");

    assertThat(topScreen(first)).containsText("ForwardSBackT");
  }

  @Test
  void thePauseListAndThePromptFollowNewKeysAndTheDeviceInUse() {
    GamePage game = openBindings(play(MATCH), "Keyboard and mouse");
    game.press("Enter", "KeyI", "ArrowDown", "Enter", "Numpad4", "Escape", "Escape");
    assertThat(game.find(".pause .cap").first()).hasText("I / Num 4 / S / D");
    game.press("Escape");
    assertThat(game.find(".prompt .cap").first()).hasText("I / Num 4 / S / D");

    openBindings(game, "Gamepad");
    FakeGamepad pad = new FakeGamepad(game.page(), 0);
    for (int way : new int[] {FakeGamepad.UP, FakeGamepad.LEFT, FakeGamepad.DOWN}) {
      pad.tap(A, way);
      game.press("ArrowDown");
    }
    pad.tap(A, FakeGamepad.RIGHT, B, B);
    assertThat(game.find(".pause .cap").first()).hasText("D-pad");
  }

  @Test
  void takingTheOtherPlayersKeyNeedsASecondPressAndSwapsIt() {
    GamePage game = openBindings(play(MATCH), "Shared keyboard, left");

    game.press("Enter", "KeyL");
    assertThat(topScreen(game)).containsText("L is the other player’s key for “Lift, stack");
    game.press("KeyL", "Escape").button("Shared keyboard, right").click();

    assertThat(topScreen(game)).containsText("Lift, stack, driveW");
  }

  @Test
  void promptsLearnAnAzertyKeyboardWhereTheBrowserDoesNotTell() {
    Page page = newPage(desktop());
    page.addInitScript("delete Navigator.prototype.keyboard");
    GamePage game = play(page, Yard.QUERY).press("Escape");
    game.button("Controls").click();
    Locator rows = topScreen(game).locator(".control");
    assertThat(rows).containsText(new String[] {"MoveWASD", "LookMouse↑←↓→", "MapM"});

    game.find(".stage").dispatchEvent("keydown", Map.of("code", "KeyQ", "key", "a"));

    assertThat(rows).containsText(new String[] {"MoveZQSD", "Map,"});
  }

  @Test
  void aBindingThatVersionOneStoredStillWorks() {
    Page page = newPage(desktop());
    page.addInitScript(
        "localStorage['flatshade:freescape/controls/KEYBOARD/forward'] = '1:56f26b9e:KeyT'");
    GamePage game = play(page, Yard.QUERY);

    game.holdUntil("s.player.z > " + game.number("s.player.z"), "KeyT");

    assertThat(topScreen(openBindings(game, "Keyboard and mouse"))).containsText("ForwardT");
  }

  private static GamePage openBindings(GamePage game, String scheme) {
    game.press("Escape").button("Settings").click();
    game.button(scheme).click();
    return game;
  }

  private static Locator topScreen(GamePage game) {
    return game.find(".screen:not([hidden])");
  }
}
