package flatshade.web.online.match;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.world.Point;
import flatshade.net.client.Client;
import flatshade.stackmates.state.Unit;
import flatshade.web.stackmates.controls.Steering;

/**
 * Sends one player's pings and emotes. Taps on the emote button step through them, and the one that
 * is showing goes out when the tapping stops, so one button serves on every device.
 */
final class Signaller {
  private static final int SETTLE_TICKS = 40;

  private final Client client;
  private final Gestures gestures;
  final Steering steering;
  private int choice;
  private int settling;

  Signaller(Client client, Gestures gestures, Steering steering) {
    this.client = client;
    this.gestures = gestures;
    this.steering = steering;
  }

  /** The emote that is being chosen, or 0. */
  int choosing() {
    return settling > 0 ? choice : 0;
  }

  /** Call once a tick, with that tick's command. A ping goes where it aims, or else underfoot. */
  void read(Command command) {
    Unit unit = steering.seat.unit;
    if (unit != null && steering.device.pressed(gestures.ping)) {
      ping(unit.x + Point.inCells(command.aimX()), unit.z + Point.inCells(command.aimY()));
    }
    if (steering.device.pressed(gestures.emote)) {
      choice = choosing() % Gestures.EMOTES.size() + 1;
      settling = SETTLE_TICKS;
    } else if (settling > 0 && --settling == 0) {
      send(choice, 0, 0);
    }
  }

  void ping(double x, double z) {
    send(Gestures.PING, Numbers.round(x * Point.CELL), Numbers.round(z * Point.CELL));
  }

  private void send(int gesture, int x, int z) {
    client.signal(Gestures.kind(steering.seat.index, gesture), x, z);
  }
}
