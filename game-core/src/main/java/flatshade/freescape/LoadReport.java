package flatshade.freescape;

import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Story;
import flatshade.freescape.formats.Edition;
import java.util.ArrayList;
import java.util.List;

/**
 * What was and was not found in a game file. It holds only counts and our own words, so a user can
 * pass it on without passing on any of the game.
 */
public final class LoadReport {
  private static final List<String> LACKS = List.of("areas", "scripts", "parts", "towers");

  private final World world;
  private int objects;
  private int damaged;
  private int groups;
  private int instructions;
  private int prints;

  public LoadReport(World world) {
    this.world = world;
    count(world.scripts());
    for (Area area : world.areas()) {
      count(area.scripts());
      for (Item item : area.items()) {
        objects++;
        groups += item instanceof Animation ? 1 : 0;
        damaged += item instanceof Marker mark && mark.kind().keyword().equals("damaged") ? 1 : 0;
        count(item.scripts());
      }
    }
  }

  private void count(List<Script> scripts) {
    for (Script script : scripts) {
      for (Instruction instruction : script.instructions()) {
        instructions++;
        prints += instruction.opcode() == Opcode.PRINT ? 1 : 0;
      }
    }
  }

  /** What the file lacks, a sentence each. Empty if it loaded whole, or is no game file. */
  public List<Message> faults() {
    List<Message> faults = new ArrayList<>();
    if (!Story.isOriginal(world)) {
      return faults;
    }
    for (Row row : Row.all(world.rows(), Edition.LACKS)) {
      if (LACKS.contains(row.text(0))) {
        faults.add(Message.of("freescape.report.lacks." + row.text(0), at(row, 1), at(row, 2)));
      }
    }
    if (damaged > 0) {
      faults.add(Message.of("freescape.report.damaged", damaged));
    }
    if (prints > 0 && world.messages().isEmpty()) {
      faults.add(Message.of("freescape.report.no-messages"));
    }
    return faults;
  }

  private static int at(Row row, int index) {
    return index < row.values().size() ? row.whole(index, 0, Integer.MAX_VALUE) : 0;
  }

  /** The whole report, a line each. */
  public List<Message> lines() {
    Row platform = Row.first(world.rows(), "platform");
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of(
            "freescape.report.game",
            world.name(),
            world.rules(),
            platform == null ? "text" : String.join(" ", platform.values())));
    lines.add(
        Message.of(
            "freescape.report.counts",
            world.areas().size(),
            objects,
            groups,
            instructions,
            world.messages().size()));
    List<Message> faults = faults();
    lines.addAll(faults.isEmpty() ? List.of(Message.of("freescape.report.whole")) : faults);
    return lines;
  }
}
