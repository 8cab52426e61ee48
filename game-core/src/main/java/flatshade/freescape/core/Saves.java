package flatshade.freescape.core;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.state.Ledger;
import flatshade.engine.text.Split;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A game's state as text: a heading, then a name and a number on each line, then {@code end}. A
 * value that a save lacks stays as in a new game and one that is unknown is passed over, so saves
 * outlive additions to the rules and to a world.
 */
public final class Saves {
  /** The keyword of the row that gives the title under which a world's older saves were made. */
  public static final String FORMER_NAME = "formerly";

  private static final String HEADING = "flatshade-freescape-save ";
  private static final int VERSION = 1;
  private static final int LONGEST = 4 << 20;

  private static final int HIDDEN = 0;
  private static final int SHOWN = 1;
  private static final int DESTROYED = 2;

  private Saves() {}

  /**
   * Only while {@link Simulation#takesInput}: a script that is part way through cannot be saved.
   */
  public static String write(Simulation simulation) {
    if (!simulation.takesInput()) {
      throw new IllegalStateException("The game is over, or in the middle of a script");
    }
    StringBuilder text = new StringBuilder(HEADING + VERSION + "\n");
    text.append("world ").append(identity(simulation.world())).append('\n');
    Ledger writer =
        (name, value, least, most) -> {
          text.append(name).append(' ').append(value).append('\n');
          return value;
        };
    writer.count("seed", simulation.seed());
    writer.count("area", simulation.state().area().id());
    simulation.syncSaved(writer);
    WorldState state = simulation.state();
    state.syncAnimations(writer);
    for (int i = 0; i < WorldState.SLOTS; i++) {
      if (state.variable(i) != 0) {
        writer.count("variable." + i, state.variable(i));
      }
      if (state.bit(i)) {
        writer.flag("bit." + i, true);
      }
    }
    for (Area area : simulation.world().areas()) {
      for (LiveItem item : state.items(area.id())) {
        if (item.shared() || flags(item) != (item.item().visible() ? SHOWN : HIDDEN)) {
          writer.count(key(area, item), flags(item));
        }
      }
    }
    return text.append("end\n").toString();
  }

  /**
   * A new simulation in the saved state.
   *
   * @throws BadInput if the text is not a whole save, or is of another world
   */
  public static Simulation read(Title title, World world, String text) {
    Map<String, String> lines = lines(text);
    Row former = Row.first(world.rows(), FORMER_NAME);
    boolean renamed =
        former != null && (world.rules() + " " + former.text(0)).equals(lines.get("world"));
    if (!renamed && !identity(world).equals(lines.get("world"))) {
      throw new BadInput(
          Message.of("freescape.start.foreign-save", lines.getOrDefault("world", "")));
    }
    Ledger reader = (name, value, least, most) -> number(lines, name, value, least, most);
    Simulation simulation =
        Simulation.start(
            title, world, reader.entry("seed", 0, Integer.MIN_VALUE, Integer.MAX_VALUE));
    // Entering shows what the rules keep in an area, and also resets things; so the values go in on
    // both sides.
    simulation.syncSaved(reader);
    int areaId = reader.count("area", world.startArea());
    if (!simulation.travel().enter(areaId)) {
      throw new BadInput(Message.of("freescape.start.save-in-lost-area", areaId));
    }
    simulation.syncSaved(reader);
    WorldState state = simulation.state();
    state.syncAnimations(reader);
    for (int i = 0; i < WorldState.SLOTS; i++) {
      state.setVariable(i, reader.entry("variable." + i, 0, 0, 255));
      state.setBit(i, reader.flag("bit." + i, false));
    }
    for (Area area : simulation.world().areas()) {
      for (LiveItem item : state.items(area.id())) {
        // Scripts reach only the first object with an id, so only that one can have changed.
        if (item.equals(firstWithId(state, area, item))) {
          int flags = reader.entry(key(area, item), flags(item), HIDDEN, DESTROYED);
          item.restore(flags == SHOWN, flags == DESTROYED);
        }
      }
    }
    if (!lines.containsKey("crossings")) {
      simulation.journal().guess(simulation.travel());
    }
    return simulation;
  }

  private static LiveItem firstWithId(WorldState state, Area area, LiveItem item) {
    LiveItem first = state.find(area.id(), item.id());
    return first == null ? item : first;
  }

  private static String identity(World world) {
    return (world.rules() + " " + world.name().replace('\n', ' ').replace('\r', ' ')).trim();
  }

  private static String key(Area area, LiveItem item) {
    return "object." + area.id() + "." + item.id();
  }

  private static int flags(LiveItem item) {
    return item.destroyed() ? DESTROYED : item.visible() ? SHOWN : HIDDEN;
  }

  private static Map<String, String> lines(String text) {
    if (!text.startsWith(HEADING) || text.length() > LONGEST) {
      throw new BadInput(Message.of("freescape.start.not-a-save"));
    }
    Map<String, String> lines = new LinkedHashMap<>();
    for (String written : Split.at("\n", text)) {
      String line = written.trim() + " ";
      int gap = line.indexOf(' ');
      lines.putIfAbsent(line.substring(0, gap), line.substring(gap).trim());
    }
    if (number(lines, HEADING.trim(), 0, 1, Integer.MAX_VALUE) > VERSION) {
      throw new BadInput(Message.of("freescape.start.newer-save"));
    }
    if (!lines.containsKey("end")) {
      throw new BadInput(Message.of("freescape.start.short-save"));
    }
    return lines;
  }

  private static int number(
      Map<String, String> lines, String name, int usual, int least, int most) {
    String text = lines.get(name);
    double value = text == null ? usual : Numbers.parse(text);
    if (!(value >= least && value <= most)) {
      throw new BadInput(Message.of("freescape.start.damaged-save", name, String.valueOf(text)));
    }
    return Numbers.floor(value);
  }
}
