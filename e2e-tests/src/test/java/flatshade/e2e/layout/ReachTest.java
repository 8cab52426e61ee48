package flatshade.e2e.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What real fingers, a stylus and a mouse do on Stackmates' HUD. */
class ReachTest extends BrowserTest {
  private static final String STACKMATES = "game=stackmates&quality=lowest&seed=1&";
  private static final String A_PAIR = STACKMATES + "teams=you,idle&start-size=2";

  private static final String ARMED =
      """
      flatshade 1
      title "Armed"
      rules stackmates
      arena harbour
      player units 2
      goal survive 900 "Wait"
      weapon stapler at square
      area harbour {
        marker spot square at -10 0 -10
      }
      """;

  @Test
  void aSecondFingerWorksTheHudWhileAThumbIsOnTheStick() {
    GamePage game = play(newPage(phone(667, 375)), A_PAIR);
    Fingers fingers = new Fingers(game.page());
    fingers.down(1, 330, 200).up(1);
    fingers.down(1, game.find(".touch-stick"));

    fingers.down(2, order(game, "Hold here")).up(2);
    game.until(anyoneHas("hold"));
    fingers.down(2, game.find(".recipe").first()).up(2);
    game.until(anyoneHas("build"));
    int first = (int) game.number("s.player.id");
    fingers.down(2, game.find(".mate:not(.mine)")).up(2);
    game.until("s.player.id !== " + first);
    fingers.down(2, game.find(".pause-button")).up(2);

    game.button("Resume").waitFor();
  }

  @Test
  void aStylusBringsTheTouchControlsAndWorksTheStick() {
    GamePage game = play(A_PAIR).press("F9");
    CDPSession devTools = game.page().context().newCDPSession(game.page());
    pen(devTools, "mousePressed", 320, 200);
    pen(devTools, "mouseReleased", 320, 200);
    game.find(".touch-stick").waitFor();
    BoundingBox stick = game.find(".touch-stick").boundingBox();
    double start = game.number("s.player.z");

    pen(devTools, "mousePressed", stick.x + 60, stick.y + stick.height - 60);
    pen(devTools, "mouseMoved", stick.x + 60, stick.y + stick.height - 110);

    game.until("s.player.z > " + (start + 0.5));
  }

  @Test
  void clickingAnOrderGivesItAndDoesNotFire() {
    GamePage game = play(STACKMATES + "at=-10,-10").drop("armed.world", ARMED.getBytes(UTF_8));
    game.button("Go!").click();
    double ammo = game.until("s.player.weapon === 'stapler'").number("s.player.ammo");

    order(game, "Hold here").click();

    assertThat(game.until(anyoneHas("hold")).ticks(10).number("s.player.ammo")).isEqualTo(ammo);
    game.page().mouse().click(400, 200);
    game.until("s.player.ammo < " + ammo);
  }

  @Test
  void oneTapDoesNotSkipTheLessonAndThePauseScreenDoes() {
    GamePage game = play(newPage(phone(375, 553)), STACKMATES + "menu=play");

    game.find(".skip").tap();
    game.button("Keep learning").tap();
    game.find(".lesson .line").waitFor();
    game.press("Escape").button("Skip the lesson").tap();

    game.button("Set up a match").waitFor();
    assertThat(game.find(".lesson").count()).isZero();
  }

  @Test
  void alliesAreNamedAndLinked() {
    GamePage game = play(STACKMATES + "teams=you,idle,idle&allies=1%2B3");

    assertThat(game.find(".allies:not(:empty)").textContent()).isEqualTo("Allied with Volt");
    assertThat(game.find(".scoreboard .allied .standing").count()).isEqualTo(2);
  }

  private static String anyoneHas(String order) {
    return "s.teams[0].units.some(unit => unit.order === '" + order + "')";
  }

  private static Locator order(GamePage game, String label) {
    return game.find(".order").filter(new Locator.FilterOptions().setHasText(label));
  }

  private static void pen(CDPSession devTools, String type, double x, double y) {
    Map<String, Object> event =
        Map.of(
            "type", type, "x", x, "y", y, "pointerType", "pen", "button", "left", "clickCount", 1);
    devTools.send("Input.dispatchMouseEvent", new Gson().toJsonTree(event).getAsJsonObject());
  }
}
