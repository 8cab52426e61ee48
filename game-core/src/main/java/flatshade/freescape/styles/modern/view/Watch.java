package flatshade.freescape.styles.modern.view;

import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Script;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a world's variables and the scripts that run in it, and puts names to them. */
public final class Watch {
  private static final int MOST_RUNS = 8;

  /** A script that did something, so many times in a row. Its owner is null if no object has it. */
  public record Run(Message name, Area area, Script script, @Nullable LiveItem owner, int times) {}

  private final WorldState state;
  private final List<Run> runs = new ArrayList<>();
  private @Nullable Script current;
  private int version;

  public Watch(WorldState state) {
    this.state = state;
  }

  /** Latest first. */
  public List<Run> runs() {
    return runs;
  }

  /** Changes whenever the runs do. */
  public int version() {
    return version;
  }

  /** Call between ticks, so that a script that runs again is counted again. */
  public void ticked() {
    current = null;
  }

  /** A script whose tests all fail has done nothing, and is left out. */
  @SuppressWarnings("ReferenceEquality") // Equal scripts can belong to different objects.
  public void running(Script script, Instruction instruction) {
    if (script == current || instruction.opcode().isTest()) {
      return;
    }
    current = script;
    boolean again = !runs.isEmpty() && runs.get(0).script == script;
    int times = again ? runs.remove(0).times + 1 : 1;
    LiveItem owner = null;
    for (LiveItem item : state.present()) {
      owner = item.script() == script ? item : owner;
    }
    Message name =
        owner != null
            ? Message.verbatim(name(owner.item()))
            : Message.of(
                state.worldScripts().contains(script)
                    ? "freescape.inspector.world-script"
                    : "freescape.inspector.area-script");
    runs.add(0, new Run(name, state.area(), script, owner, times));
    if (runs.size() > MOST_RUNS) {
      runs.remove(MOST_RUNS);
    }
    version++;
  }

  /** A line for each variable and bit that has a name or is not zero. */
  public String values() {
    StringBuilder text = new StringBuilder();
    addValues(text, "variable");
    addValues(text, "bit");
    return text.toString();
  }

  /** In the words of world text, as in {@code box lever #7}. */
  public static String name(Item item) {
    String name = item.label().name();
    return kind(item) + (name.isEmpty() ? "" : " " + name) + " #" + item.id();
  }

  private void addValues(StringBuilder text, String keyword) {
    String[] names = new String[WorldState.SLOTS];
    for (Row row : Row.all(state.world().rows(), keyword)) {
      names[row.whole(1, 0, WorldState.SLOTS - 1)] = row.text(0);
    }
    for (int slot = 0; slot < WorldState.SLOTS; slot++) {
      int value = keyword.equals("bit") ? (state.bit(slot) ? 1 : 0) : state.variable(slot);
      if (value != 0 || names[slot] != null) {
        text.append(keyword).append(' ').append(names[slot] == null ? "" + slot : names[slot]);
        text.append(" = ").append(value).append('\n');
      }
    }
  }

  private static String kind(Item item) {
    if (item instanceof Solid solid) {
      return Vocabulary.word(solid.shape());
    }
    if (item instanceof Marker marker) {
      return "marker " + marker.kind().keyword();
    }
    if (item instanceof Prop prop) {
      return "prop " + prop.model().keyword();
    }
    return item instanceof Entrance ? "entrance" : item instanceof Sensor ? "sensor" : "assembly";
  }
}
