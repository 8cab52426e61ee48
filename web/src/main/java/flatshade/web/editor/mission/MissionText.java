package flatshade.web.editor.mission;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.text.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** A text's rows that have forms, and the edits that concern several of them. */
final class MissionText {
  private final Manuscript manuscript;
  private final List<MissionRow> rows = new ArrayList<>();

  MissionText(Manuscript manuscript) {
    this.manuscript = manuscript;
    gather(manuscript.statements());
    manuscript.all("area").forEach(area -> gather(area.block()));
  }

  private void gather(List<Statement> statements) {
    for (Statement statement : statements) {
      MissionRow row = MissionRow.of(statement);
      if (row.isGoal() || !row.blanks().isEmpty()) {
        rows.add(row);
      }
    }
  }

  List<MissionRow> rows() {
    return rows;
  }

  List<MissionRow> where(Predicate<MissionRow> test) {
    List<MissionRow> found = new ArrayList<>(rows);
    found.removeIf(test.negate());
    return found;
  }

  /** The last row that is like the new ones is followed by them; failing that, the heading is. */
  void add(Edit edit, List<String> lines, Predicate<MissionRow> alike) {
    if (lines.isEmpty()) {
      return;
    }
    List<MissionRow> like = where(alike);
    String text = String.join("\n", lines);
    if (!like.isEmpty()) {
      edit.insertAfter(like.get(like.size() - 1).statement(), text);
    } else {
      edit.insertAfter(
          rows.isEmpty() ? endOfHeading() : rows.get(rows.size() - 1).statement(), "\n" + text);
    }
  }

  /** Sets a row of which there is only one, such as {@code seconds}; no values take it out. */
  void setRow(Edit edit, String keyword, List<String> values) {
    Statement old = manuscript.first(keyword);
    List<String> words = new ArrayList<>(values);
    words.add(0, keyword);
    if (old == null && !values.isEmpty()) {
      edit.insertAfter(endOfHeading(), String.join(" ", words));
    } else if (old != null && values.isEmpty()) {
      edit.remove(old);
    } else if (old != null) {
      edit.rewrite(old, words);
    }
  }

  private Statement endOfHeading() {
    Statement last = manuscript.statements().get(0);
    for (Statement statement : manuscript.statements()) {
      if (List.of("title", "rules", "arena", "theme", "weapons", "briefing")
          .contains(statement.keyword())) {
        last = statement;
      }
    }
    return last;
  }

  /** Puts markers in the first area, which a mission on a borrowed arena may have to be given. */
  void addSpots(Edit edit, Map<String, Point> spots) {
    List<String> lines = new ArrayList<>();
    spots.forEach(
        (name, at) ->
            lines.add(
                "marker spot "
                    + name
                    + " at "
                    + cells(at.x())
                    + " "
                    + cells(at.y())
                    + " "
                    + cells(at.z())));
    Statement area = manuscript.first("area");
    if (area != null && !lines.isEmpty()) {
      edit.append(area, String.join("\n", lines));
    } else if (!lines.isEmpty()) {
      edit.append("\narea spots {\n  " + String.join("\n  ", lines) + "\n}");
    }
  }

  private static String cells(int units) {
    return Numbers.format(Point.inCells(units), 3);
  }

  /** Exchanges a goal with its neighbour. Other rows go with the goal that they belong to. */
  void moveGoal(Edit edit, MissionRow goal, int way) {
    List<MissionRow> goals = where(MissionRow::isGoal);
    int index = goals.indexOf(goal) + way;
    if (index >= 0 && index < goals.size()) {
      MissionRow other = goals.get(index);
      edit.swap(goal.statement(), other.statement());
      int one = stageOf(goal);
      int two = stageOf(other);
      if (one > 0 && two > 0) {
        renumber(edit, stage -> stage == one ? two : stage == two ? one : stage);
      }
    }
  }

  /** The rows of a goal that is taken out pass to the goal that takes its place. */
  void remove(Edit edit, MissionRow row) {
    edit.remove(row.statement());
    int gone = stageOf(row);
    int left = where(MissionRow::isStage).size() - 1;
    if (gone > 0) {
      renumber(edit, stage -> Math.min(left, stage > gone ? stage - 1 : stage));
    }
  }

  /** From 1; 0 if it is not one of the goals that are met in order. */
  int stageOf(MissionRow row) {
    return where(MissionRow::isStage).indexOf(row) + 1;
  }

  private void renumber(Edit edit, IntUnaryOperator change) {
    for (MissionRow row : rows) {
      int old = row.whole("goal");
      int now = old == 0 ? 0 : change.applyAsInt(old);
      if (now != old) {
        row.set(edit, row.blankOf("goal"), now == 0 ? "" : Integer.toString(now));
      }
    }
  }
}
