package flatshade.web.freescape.controls;

import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.castle.Gait;
import flatshade.web.input.Device;

/** In a game with gaits each has a key, and the buttons for height go one faster or slower. */
public final class GaitButtons {
  private GaitButtons() {}

  public static boolean apply(Simulation simulation) {
    return simulation.title().has(Gait.RUN.verb);
  }

  /** The bit of the gait that has just been asked for, or 0. */
  static int take(Device device, Buttons buttons, Simulation simulation) {
    Gait now = Gait.of(simulation.player());
    if (device.pressed(buttons.rise) || device.pressed(buttons.lower)) {
      return (device.pressed(buttons.rise) ? now.faster() : now.slower()).verb.bit();
    }
    return (device.pressed(buttons.crawl) ? Gait.CRAWL.verb.bit() : 0)
        | (device.pressed(buttons.walk) ? Gait.WALK.verb.bit() : 0)
        | (device.pressed(buttons.run) ? Gait.RUN.verb.bit() : 0);
  }
}
