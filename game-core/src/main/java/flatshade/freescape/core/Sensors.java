package flatshade.freescape.core;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.core.panel.Sounds;
import java.util.ArrayList;
import java.util.List;

/** The guns. Each fires at its own interval while it can see the player, and never misses. */
public final class Sensors {
  private static final int FIRST_COUNT = 2;
  private static final Message UNDER_FIRE = Message.of("freescape.panel.under-fire");

  private final WorldState state;
  private final Player player;
  @Cache private final List<LiveItem> present = new ArrayList<>();
  @Cache private int listedArea = -1;

  /** All of an area's sensors start counting together, so one counter serves. */
  private int count = FIRST_COUNT;

  Sensors(WorldState state, Player player) {
    this.state = state;
    this.player = player;
  }

  /** Whether this is a shown sensor with the player in range, on a side that it watches. */
  public boolean watching(LiveItem item) {
    if (!item.visible() || !(item.item() instanceof Sensor sensor)) {
      return false;
    }
    Point at = item.position();
    double x = player.x() * Point.CELL - at.x();
    double y = player.y() * Point.CELL - at.y();
    double z = player.z() * Point.CELL - at.z();
    int sides = side(x) | side(y) << 2 | side(z) << 4;
    return (sides & sensor.directions()) != 0
        && Math.abs(x) + Math.abs(y) + Math.abs(z) < sensor.range();
  }

  private static int side(double offset) {
    return offset < 0 ? 1 : offset > 0 ? 2 : 0;
  }

  void restart() {
    count = FIRST_COUNT;
  }

  void tick(Simulation simulation, Style style) {
    count++;
    if (listedArea != state.area().id()) {
      listPresent();
    }
    for (int i = 0; i < present.size(); i++) {
      LiveItem item = present.get(i);
      if (item.item() instanceof Sensor sensor
          && count % (sensor.interval() > 0 ? sensor.interval() : 256) == 0
          && watching(item)
          && style.sees(item)) {
        simulation.panel().report(PanelEvent.Kind.SENSOR_SHOT, 0, item);
        simulation.panel().sound(Sounds.HIT);
        simulation.rules().addShield(-1, UNDER_FIRE);
      }
    }
  }

  void sync(Ledger ledger) {
    count = ledger.count("sensor-count", count);
  }

  private void listPresent() {
    listedArea = state.area().id();
    present.clear();
    for (LiveItem item : state.present()) {
      if (item.item() instanceof Sensor) {
        present.add(item);
      }
    }
  }
}
