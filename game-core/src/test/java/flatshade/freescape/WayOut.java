package flatshade.freescape;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Looks for a way to drive out of the player's area, by classic steps, nearest a door first. */
final class WayOut {
  private record Place(double x, double y, double z) {}

  private WayOut() {}

  /** Leaves the player beyond the door, if there is a way. */
  static boolean find(Simulation simulation) {
    Playback playback = new Playback(simulation);
    Player player = simulation.player();
    Playback.parse("lower*3 step+*7 step-").forEach(playback::play);
    int arrivals = simulation.travel().arrivals();
    List<LiveItem> doors = simulation.state().present().stream().filter(WayOut::isDoor).toList();
    PriorityQueue<Place> waiting =
        new PriorityQueue<>(Comparator.comparingDouble(place -> distance(place, doors)));
    Set<List<Integer>> seen = new HashSet<>();
    waiting.add(new Place(player.x(), player.y(), player.z()));
    while (!waiting.isEmpty()) {
      Place from = waiting.poll();
      // A jet does not fall, so it has a fifth way to go.
      for (int way = 0; way < (player.flying() ? 5 : 4); way++) {
        player.moveTo(from.x, from.y, from.z);
        player.face(way % 4 * 90, 0, 0);
        playback.play(way < 4 ? "forward" : "lower");
        if (simulation.travel().arrivals() != arrivals) {
          return true;
        }
        if (seen.add(List.of((int) player.x(), (int) player.y(), (int) player.z()))) {
          waiting.add(new Place(player.x(), player.y(), player.z()));
        }
      }
    }
    return false;
  }

  private static boolean isDoor(LiveItem item) {
    return item.script().instructions().stream().anyMatch(step -> step.opcode() == Opcode.GOTO);
  }

  private static double distance(Place place, List<LiveItem> doors) {
    double least = Double.MAX_VALUE;
    for (LiveItem door : doors) {
      double x = Point.inCells(door.position().x() + door.size().x() / 2);
      double z = Point.inCells(door.position().z() + door.size().z() / 2);
      least =
          Math.min(
              least,
              Numbers.length(
                  x - place.x, Point.inCells(door.position().y()) - place.y, z - place.z));
    }
    return least;
  }
}
