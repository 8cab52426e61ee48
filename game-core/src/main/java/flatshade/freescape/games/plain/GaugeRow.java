package flatshade.freescape.games.plain;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.freescape.core.References;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code gauge NAME "Label" START of MOST [OPTION...]} row. Its value is a variable's.
 *
 * @param drains ticks for it to lose 1; 0 if it does not
 * @param refills the same, to gain 1
 * @param takesHarm whether guns, long falls and a script's {@code shield} change it
 * @param fatal what to tell a player who has lost by its running out; null if they do not
 */
@Fixed
public record GaugeRow(
    String name,
    int variable,
    Message label,
    int start,
    int most,
    int drains,
    int refills,
    boolean takesHarm,
    @Nullable Message fatal) {
  /** The panel has room for no more. */
  private static final int MOST_GAUGES = 4;

  private static final int LONGEST_SECONDS = 3600;
  private static final int FIRST_OPTION = 5;

  public static List<GaugeRow> allOf(World world) {
    List<GaugeRow> gaugeRows = new ArrayList<>();
    for (Row row : Row.all(world.rows(), Vocabulary.GAUGE)) {
      if (gaugeRows.size() == MOST_GAUGES) {
        throw row.fault("a world can have only " + MOST_GAUGES + " gauges");
      }
      gaugeRows.add(read(world, row));
    }
    return gaugeRows;
  }

  private static GaugeRow read(World world, Row row) {
    if (row.values().size() < FIRST_OPTION || !row.text(3).equals("of")) {
      throw row.fault(
          "expected a name, a label and two numbers, as in: gauge air \"Air\" 20 of 30");
    }
    int drains = 0;
    int refills = 0;
    boolean takesHarm = false;
    Message fatal = null;
    for (int at = FIRST_OPTION; at < row.values().size(); ) {
      String option = row.text(at++);
      switch (option) {
        case "drains" -> drains = ticks(row, at++);
        case "refills" -> refills = ticks(row, at++);
        case "takes-harm" -> takesHarm = true;
        case "fatal" -> fatal = Message.verbatim(row.text(at++));
        default ->
            throw row.fault(
                "expected drains, refills, takes-harm or fatal, not \"" + option + "\"");
      }
    }
    int most = row.whole(4, 1, 255);
    return new GaugeRow(
        row.text(0),
        References.variable(world, row, 0),
        Message.verbatim(row.text(1)),
        row.whole(2, 0, most),
        most,
        drains,
        refills,
        takesHarm,
        fatal);
  }

  private static int ticks(Row row, int index) {
    return row.whole(index, 1, LONGEST_SECONDS) * Simulation.TICKS_PER_SECOND;
  }

  /** What time does to it on a tick: -1, 0 or 1. */
  int drift(int clock) {
    return (refills > 0 && clock % refills == 0 ? 1 : 0)
        - (drains > 0 && clock % drains == 0 ? 1 : 0);
  }

  boolean isLow(int value) {
    return fatal != null && 4 * value <= most;
  }
}
