package flatshade.cli.freescape;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Freescape game's state, as the fields that {@code play} and {@code view} print. */
final class PlayReport {
  private PlayReport() {}

  static Map<String, @Nullable Object> pose(Simulation simulation) {
    Player player = simulation.player();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("area", simulation.state().area().id());
    fields.put("x", Numbers.floor(player.x() * Point.CELL));
    fields.put("y", Numbers.floor(player.y() * Point.CELL));
    fields.put("z", Numbers.floor(player.z() * Point.CELL));
    fields.put("yaw", Numbers.round(player.yaw()));
    fields.put("pitch", Numbers.round(player.pitch()));
    fields.put("roll", Numbers.round(player.roll()));
    return fields;
  }

  static Map<String, @Nullable Object> after(
      String action, Simulation simulation, @Nullable LiveItem touched) {
    Player player = simulation.player();
    WorldState state = simulation.state();
    Ending ending = simulation.ending();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("action", action);
    fields.putAll(pose(simulation));
    fields.put("height", player.level());
    fields.put("step", simulation.rules().stride());
    fields.put("angle", player.turnSize());
    fields.put("energy", player.energy());
    fields.put("shield", player.shield());
    fields.put("score", player.score());
    fields.put("jet", player.flying());
    fields.putAll(simulation.rules().figures());
    if (simulation.title() instanceof PlainTitle) {
      Map<String, Integer> gauges = new LinkedHashMap<>();
      simulation.rules().gauges().forEach(gauge -> gauges.put(gauge.id(), gauge.value()));
      fields.put("gauges", gauges);
      fields.put("carried", simulation.rules().carried().stream().map(String::valueOf).toList());
    }
    fields.put("bits", IntStream.range(0, WorldState.SLOTS).filter(state::bit).toArray());
    fields.put("variables", variables(state));
    fields.put("changed", changed(state));
    fields.put("touched", touched == null ? 0 : touched.id());
    fields.put(
        "messages",
        simulation.panel().events().stream()
            .filter(
                event ->
                    event.kind() == PanelEvent.Kind.MESSAGE
                        || event.kind() == PanelEvent.Kind.PAGE
                        || event.kind() == PanelEvent.Kind.STATUS)
            .map(PanelEvent::text)
            .toList());
    fields.put("gameOver", ending == null ? null : ending.key());
    fields.put("clock", simulation.clock());
    return fields;
  }

  private static Map<Integer, Integer> variables(WorldState state) {
    Map<Integer, Integer> variables = new LinkedHashMap<>();
    for (int number = 0; number < WorldState.SLOTS; number++) {
      if (state.variable(number) != 0) {
        variables.put(number, state.variable(number));
      }
    }
    return variables;
  }

  private static Map<Integer, String> changed(WorldState state) {
    Map<Integer, String> changed = new LinkedHashMap<>();
    for (LiveItem item : state.present()) {
      if (item.destroyed()) {
        changed.put(item.id(), "destroyed");
      } else if (item.visible() != item.item().visible()) {
        changed.put(item.id(), item.visible() ? "visible" : "hidden");
      }
    }
    return changed;
  }
}
