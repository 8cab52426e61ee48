package flatshade.e2e.freescape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import flatshade.RealFiles;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Drawn;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import flatshade.engine.math.Angle;

/** The real Driller, played with the mouse and keys. Places are in cells. */
@Drawn
class DrillerPageTest extends BrowserTest {
  private static final int SPEED = 2;
  private static final double DEGREES_A_PIXEL = 0.11;
  private static final double CELLS_A_MILLISECOND = 0.0085 * SPEED;
  private static final int LONGEST_DRAG = 300;

  @OnBothRuntimes
  void shootsTheSwitchVisitsTheStoreAndCrossesToNiccolite(String runtime) {
    site.add("driller.sna", RealFiles.bytes("data/driller.sna"));
    Page page = newPage(desktop());
    // A headless browser misreports a captured mouse, so this looks around by dragging.
    page.addInitScript("delete Element.prototype.requestPointerLock");
    GamePage game =
        play(page, "game=freescape&world=driller.sna&speed=" + SPEED + "&runtime=" + runtime);
    assertThat(game.find(".place").textContent()).isEqualTo("AMETHYST");
    assertThat(game.evaluate("s.runtime")).isEqualTo(runtime);

    assertThat(game.evaluate("10 in s.shown")).isEqualTo(false);
    aimAt(game, 60.5, 1.5, 122.5);
    game.press("Space").until("10 in s.shown");

    walkTo(game, 67, 44, 3);
    aimAt(game, 67, 2.5, 36);
    game.holdUntil("s.player.area === 19", "KeyW");
    game.holdUntil("s.player.area === 1", "KeyS");

    walkTo(game, 52, 44, 3);
    aimAt(game, game.number("s.player.x") / 64, 2.5, -1000);
    JsonObject before = player(game);
    game.holdUntil("s.player.area === 9", "KeyW");

    JsonObject after = player(game);
    assertThat(after.get("yaw")).isEqualTo(before.get("yaw"));
    assertThat(after.get("y")).isEqualTo(before.get("y"));
    assertThat(after.get("x").getAsDouble()).isCloseTo(before.get("x").getAsDouble(), within(32.0));
    assertThat(after.get("z").getAsDouble()).isGreaterThan(90 * 64);
  }

  private void walkTo(GamePage game, double x, double z, double tolerance) {
    for (int tries = 0; tries < 30; tries++) {
      JsonObject player = player(game);
      double distance = Math.hypot(x - cells(player, "x"), z - cells(player, "z"));
      if (distance < tolerance) {
        return;
      }
      aimAt(game, x, cells(player, "y"), z);
      double millis = 0.9 * distance / CELLS_A_MILLISECOND;
      game.page().keyboard().press("KeyW", new Keyboard.PressOptions().setDelay(millis));
      game.ticks(10);
    }
    throw new AssertionError("Never got to " + x + ", " + z + ": " + player(game));
  }

  private void aimAt(GamePage game, double x, double y, double z) {
    for (int tries = 0; tries < 10; tries++) {
      JsonObject player = player(game.ticks(4));
      double dx = x - cells(player, "x");
      double dz = z - cells(player, "z");
      double pitch = Angle.heading(Math.hypot(dx, dz), y - cells(player, "y")) - 90;
      double right = Angle.signed(Angle.heading(dx, dz) - player.get("yaw").getAsDouble());
      double down = pitch - player.get("pitch").getAsDouble();
      if (Math.abs(right) + Math.abs(down) < 0.3) {
        return;
      }
      int steps = 1 + (int) (Math.abs(right) / DEGREES_A_PIXEL / LONGEST_DRAG);
      for (int step = 0; step < steps; step++) {
        drag(game.page().mouse(), right / DEGREES_A_PIXEL / steps, down / DEGREES_A_PIXEL / steps);
      }
    }
    throw new AssertionError("The mouse does not aim: " + player(game));
  }

  private static void drag(Mouse mouse, double right, double down) {
    mouse.move(320, 180);
    mouse.down(new Mouse.DownOptions().setButton(MouseButton.RIGHT));
    mouse.move(320 + Math.rint(right), 180 + Math.rint(down));
    mouse.up(new Mouse.UpOptions().setButton(MouseButton.RIGHT));
  }

  private static JsonObject player(GamePage game) {
    return game.state().getAsJsonObject("player");
  }

  private static double cells(JsonObject player, String axis) {
    return player.get(axis).getAsDouble() / 64;
  }
}
