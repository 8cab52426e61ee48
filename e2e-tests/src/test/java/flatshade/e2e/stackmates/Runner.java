package flatshade.e2e.stackmates;

import flatshade.e2e.support.GamePage;
import flatshade.stackmates.present.stage.Viewpoint;
import java.util.ArrayList;
import java.util.List;

/** Plays the first seat with real keys, looking at the game's state between short runs. */
final class Runner {
  static final String PAD = "s.teams[0].pad";
  private static final String NEAREST_CRATE =
      "s.crates.filter(c => c.state === 'loose' || c.state === 'falling')"
          + ".sort((a, b) => Math.hypot(a.x - s.player.x, a.z - s.player.z)"
          + " - Math.hypot(b.x - s.player.x, b.z - s.player.z))[0]";
  private static final int MOST_RUNS = 80;
  private static final double MILLIS_PER_CELL = 150;

  /** A key is held when the way lies within 67.5 degrees of it. */
  private static final double KEY_SHARE = 0.38;

  private final GamePage game;

  Runner(GamePage game) {
    this.game = game;
  }

  Runner liftACrate() {
    game.until(NEAREST_CRATE);
    runTo(NEAREST_CRATE, 1, "s.player.action === 'lift' && s.player.slot < 0");
    game.press("KeyE").until("s.player.carrying");
    return this;
  }

  Runner liftAnother() {
    int crates = (int) game.number("s.player.crates");
    game.until(NEAREST_CRATE);
    runTo(NEAREST_CRATE, 1, "s.player.action === 'pile-on'");
    game.press("KeyE").until("s.player.crates > " + crates);
    return this;
  }

  /** Brings the touch controls back after the keys, by a finger that lands on nothing. */
  void useTouch() {
    game.find(".stage")
        .evaluate(
            "stage => stage.dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}))");
    game.frames();
  }

  /** Stacks on the bottom layer, or on the top. */
  Runner stack(boolean onTop) {
    runTo(PAD, 2.4, "s.player.action === 'stack'");
    for (int tries = 0; tries < 4 && game.number("s.player.slot") >= 4 != onTop; tries++) {
      game.press("KeyR").ticks(3);
    }
    int crates = (int) game.number("s.player.crates");
    game.press("KeyE").until("s.player.crates < " + crates);
    return this;
  }

  void kickTheBuild() {
    game.until("s.player.kick === 'open'").press("KeyF").until(PAD + ".slots === 0");
  }

  /** Runs towards a place, aiming to stop so many cells short, until a condition holds. */
  void runTo(String place, double shortBy, String condition) {
    double lastDistance = Double.MAX_VALUE;
    double yaw = Math.toRadians(Viewpoint.YAW);
    for (int run = 0; run < MOST_RUNS; run++) {
      List<?> look =
          (List<?>)
              game.evaluate(
                  "[!!("
                      + condition
                      + "), "
                      + place
                      + ".x - s.player.x, "
                      + place
                      + ".z - s.player.z]");
      if ((Boolean) look.get(0)) {
        return;
      }
      double east = ((Number) look.get(1)).doubleValue();
      double north = ((Number) look.get(2)).doubleValue();
      double distance = Math.hypot(east, north);
      double right = (east * Math.cos(yaw) - north * Math.sin(yaw)) / distance;
      double up = (east * Math.sin(yaw) + north * Math.cos(yaw)) / distance;
      List<String> keys = new ArrayList<>();
      if (Math.abs(right) > KEY_SHARE) {
        keys.add(right > 0 ? "KeyD" : "KeyA");
      }
      if (Math.abs(up) > KEY_SHARE) {
        keys.add(up > 0 ? "KeyW" : "KeyS");
      }
      if (distance > 3 && lastDistance - distance < 1) {
        keys.add("Space");
      }
      lastDistance = distance;
      hold(keys, Math.min(6, Math.max(0.4, distance - shortBy)) * MILLIS_PER_CELL);
    }
    throw new AssertionError("Never true: " + condition + ", in " + game.state());
  }

  private void hold(List<String> keys, double millis) {
    keys.forEach(game.page().keyboard()::down);
    game.page().waitForTimeout(millis);
    keys.forEach(game.page().keyboard()::up);
    game.ticks(8);
  }
}
