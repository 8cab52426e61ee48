package flatshade.web.editor.mission;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.write.Quoting;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.missions.Blank;
import flatshade.stackmates.missions.Blank.Fill;
import java.util.ArrayList;
import java.util.List;

/** One row of a mission, as the blanks of its form. */
record MissionRow(Statement statement, String kind, List<Blank> blanks, int firstValue) {
  static MissionRow of(Statement statement) {
    List<Token> tokens = statement.tokens();
    if (statement.keyword().equals("solution")
        && tokens.size() > 1
        && tokens.get(1).keyword().equals("stack")) {
      return new MissionRow(statement, Blank.SOLUTION_STACK, Blank.ofRow(Blank.SOLUTION_STACK), 2);
    }
    if (!statement.keyword().equals("goal")) {
      return new MissionRow(statement, statement.keyword(), Blank.ofRow(statement.keyword()), 1);
    }
    int at = tokens.size() > 2 && tokens.get(1).keyword().equals("race") ? 2 : 1;
    String kind = at < tokens.size() ? Ids.of(tokens.get(at).text()) : "";
    return new MissionRow(statement, kind, Blank.ofGoal(kind), at + 1);
  }

  boolean isGoal() {
    return statement.keyword().equals("goal");
  }

  boolean isArrival() {
    return Blank.arrivalKinds().contains(statement.keyword());
  }

  /** Whether it has a place on the timeline. */
  boolean isTimed() {
    return blankOf("after") >= 0;
  }

  /** Whether it is a giant's weakness, or a step of a puzzle's solution. */
  boolean isTrick() {
    return statement.keyword().equals("weakness") || statement.keyword().equals("solution");
  }

  /** Whether it is one of the goals that are met in order, which arrivals count. */
  boolean isStage() {
    return isGoal() && !kind.equals("protect");
  }

  /** Empty if the row leaves it out. */
  String value(int blank) {
    int index = tokenOf(blank);
    return index < 0 ? "" : statement.tokens().get(index).text();
  }

  /** 0 if the row leaves it out, or has something else there. */
  int whole(String option) {
    int blank = blankOf(option);
    double number = blank < 0 ? 0 : Numbers.parse(value(blank));
    return number > 0 ? (int) Math.min(number, Short.MAX_VALUE) : 0;
  }

  /** -1 if this kind of row has no such option. */
  int blankOf(String option) {
    for (int i = 0; i < blanks.size(); i++) {
      if (blanks.get(i).option().equals(option)) {
        return i;
      }
    }
    return -1;
  }

  /** An empty value takes an option out, and leaves any other blank but a text as it is. */
  void set(Edit edit, int blank, String value) {
    String option = blanks.get(blank).option();
    Fill fill = blanks.get(blank).fill();
    int index = tokenOf(blank);
    if (value.isBlank() && fill != Fill.TEXT) {
      if (index >= 0 && !option.isEmpty()) {
        edit.removeWords(statement, index - 1, 2);
      }
      return;
    }
    String word = fill == Fill.TEXT ? Quoting.text(value) : word(value.trim());
    if (index >= 0) {
      edit.replace(statement.tokens().get(index), word);
    } else if (!option.isEmpty()) {
      edit.addWords(statement, option + " " + word);
    } else if (firstValue + blank == statement.tokens().size()) {
      edit.addWords(statement, word);
    }
  }

  /** A number, a sum or a name as it is; anything else in quotes. */
  static String word(String value) {
    return Tokenizer.isBare(value.replace('$', 'x')) ? value : Quoting.text(value);
  }

  /** What follows its kind. */
  String summary() {
    List<String> words = new ArrayList<>();
    List<Token> tokens = statement.tokens();
    Token last = tokens.get(tokens.size() - 1);
    for (int i = firstValue; i < tokens.size(); i++) {
      words.add(tokens.get(i).text());
    }
    return last.quoted() && !isArrival() ? last.text() : String.join(" ", words);
  }

  private int tokenOf(int blank) {
    List<Token> tokens = statement.tokens();
    String option = blanks.get(blank).option();
    if (option.isEmpty()) {
      return firstValue + blank < tokens.size() ? firstValue + blank : -1;
    }
    int placed = 0;
    while (blanks.get(placed).option().isEmpty()) {
      placed++;
    }
    for (int i = firstValue + placed; i + 1 < tokens.size(); i += 2) {
      if (tokens.get(i).keyword().equals(option)) {
        return i + 1;
      }
    }
    return -1;
  }
}
