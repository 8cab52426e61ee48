package flatshade.stackmates.check;

import flatshade.engine.Spelling;
import flatshade.engine.check.Findings;
import flatshade.engine.check.RowChecks;
import flatshade.engine.check.Step;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.missions.Mission;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Looks for what is written in an arena or a mission, and that a match passes over. */
final class Unheeded {
  /** The rows that an arena with no goal reads, besides those of its content. */
  private static final List<String> ARENA_ROWS =
      List.of("arena", "theme", "weapons", "favours", "last-team");

  /** Those that are read once, by how many values they take. */
  private static final List<List<String>> SINGLE_ROWS =
      List.of(
          List.of(),
          List.of("arena", "theme", "weapons", "seconds", "rich-drops"),
          List.of(),
          List.of(),
          List.of("medal"));

  private final World world;
  private final Function<Instruction, Origin> origins;
  private final Findings findings;
  private final List<Row> rows;

  Unheeded(World world, Function<Instruction, Origin> origins, Findings findings) {
    this.world = world;
    this.origins = origins;
    this.findings = findings;
    rows = world.rowsWith(Objects.requireNonNull(world.area(world.startArea())));
  }

  void run() {
    boolean borrows = Row.first(world.rows(), Vocabulary.BORROWED_GROUND) != null;
    findRows(borrows);
    for (Area area : world.areas()) {
      findSpareValues(area);
      if (area.id() != world.startArea() && area.id() != Area.SHARED && !borrows) {
        findings.warn(
            area.label().origin(),
            "nothing leads to " + Findings.describe(area) + ": a match stays in one area");
      }
      for (Item item : area.items()) {
        if (item instanceof Sensor) {
          findings.warn(area, item, "sensors fire only in Freescape worlds");
        } else if (item instanceof Marker && area.id() == Area.SHARED && !borrows) {
          findings.warn(area, item, "markers belong in the arena's own area");
        }
      }
    }
    for (Step step : Step.all(world)) {
      String cause =
          borrows
              ? "scripts cannot be added to another arena; copy its ground into this file"
              : whyIdle(step);
      if (!cause.isEmpty() && !findings.isFull()) {
        findings.warn(origins.apply(step.instruction()), step, cause);
      }
    }
  }

  private void findRows(boolean borrows) {
    boolean mission = Row.first(rows, "goal") != null;
    List<String> ofMissions = Mission.keywords();
    ofMissions.removeAll(ARENA_ROWS);
    ofMissions.removeAll(Content.KEYWORDS);
    for (Row row : rows) {
      if (!mission && ofMissions.contains(row.keyword())) {
        findings.warn(
            row.origin(),
            "nothing reads '"
                + row.keyword()
                + "' here: only a mission does, and a mission has a 'goal' row");
      } else if (!borrows && row.keyword().equals(Vocabulary.BORROWED_GROUND)) {
        findings.warn(row.origin(), "nothing reads 'arena' here; it belongs outside any area");
      } else if (Sky.ROWS.contains(row.keyword())) {
        findings.warn(
            row.origin(),
            "nothing reads '" + row.keyword() + "' here; an arena takes its sky from its theme");
      }
    }
    RowChecks.findSpare(rows, SINGLE_ROWS, findings);
    for (String keyword : List.of("player", "briefing", "debriefing", "introduces")) {
      RowChecks.findRepeated(rows, keyword, findings);
    }
  }

  private String whyIdle(Step step) {
    Instruction instruction = step.instruction();
    boolean needsUnit =
        List.of(Opcode.GOTO, Opcode.ADDSHIELD, Opcode.ADDENERGY).contains(step.opcode());
    if (needsUnit
        && (instruction.trigger() == Trigger.TIMER || step.owner() instanceof Animation)) {
      return "this acts on whoever set the script off, and here nobody has";
    } else if (step.opcode() == Opcode.GOTO && instruction.second() == 0) {
      return "this 'goto' names no entrance, and so does nothing; add 'at' and an entrance";
    }
    return step.opcode() == Opcode.ADDENERGY && instruction.first() <= 0
        ? "'energy' throws a unit that many cells up, so it must be over 0"
        : "";
  }

  /** A misspelt part, such as {@code facng east}, arrives as more values for the marker. */
  private void findSpareValues(Area area) {
    for (Item item : area.items()) {
      if (item instanceof Marker marker) {
        Row kind = marker.kind();
        int most = kind.keyword().equals("spot") ? 2 : 1;
        if (kind.values().size() > most) {
          String spare = kind.text(most);
          String advice = Spelling.advice(spare, List.of("facing", "named", "hidden"));
          findings.warn(kind.origin(), "nothing reads '" + spare + "' here" + advice);
        }
      }
    }
  }
}
