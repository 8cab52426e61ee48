package flatshade.web.editor.mission;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.text.write.Quoting;
import flatshade.stackmates.missions.Blank;
import flatshade.stackmates.missions.Blank.Fill;
import flatshade.stackmates.pad.Recipe;
import flatshade.web.editor.page.English;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A row that is being added, with a guess in every blank but its spots, which are asked for. A goal
 * that needs someone to rescue or something to wreck brings that too.
 */
final class NewRow {
  /** A click this near a spot, in cells, means that spot. */
  private static final double NEAR = 1.5;

  /**
   * The kind of arrival that a goal is about, what a new one is called, and what the player reads.
   */
  private record Plot(String needs, String name, String text) {}

  private static final Map<String, Plot> PLOTS =
      Map.of(
          "destroy", new Plot("building", "target", "Knock down the target"),
          "weaken", new Plot("building", "target", "Wear the target down"),
          "escort", new Plot("guest", "visitor", "Walk the visitor there"),
          "rescue", new Plot("captive", "prisoner", "Free the prisoner"),
          "steal", new Plot("vehicle", "prize", "Steal the prize"),
          "protect", new Plot("", "home", "Keep the base standing"));

  private static final Map<String, String> TEXTS =
      Map.of(
          "wipe-out",
          "See off every rival",
          "survive",
          "Hold out",
          "hold",
          "Hold the spot",
          "build",
          "Build it on the pad",
          "haul",
          "Bring crates to the spot",
          "fortify",
          "Build a wall on the spot",
          "press",
          "Weigh the plate down",
          "say",
          "Here they come!",
          "medal",
          "Finish within three minutes");

  /** A spot that is still to be picked, and the word of a line that is to name it. */
  private record Question(String prompt, String stem, List<String> line, int index) {}

  private final Choices choices;
  private final List<String> own = new ArrayList<>();
  private final List<String> companion = new ArrayList<>();
  private final List<Question> questions = new ArrayList<>();
  private final Map<String, Point> spots = new LinkedHashMap<>();

  private NewRow(Choices choices) {
    this.choices = choices;
  }

  static NewRow goal(String kind, Choices choices) {
    NewRow row = new NewRow(choices);
    Plot plot =
        PLOTS.getOrDefault(
            kind, new Plot("", "home", TEXTS.getOrDefault(kind, English.capitalised(kind))));
    String name = plot.needs.isEmpty() ? plot.name : unused(plot.name, choices.of(Fill.NAME));
    if (!plot.needs.isEmpty()) {
      row.fill(row.companion, plot.needs, "Click where the " + plot.name + " is", plot.name);
      row.companion.addAll(List.of("named", name));
    }
    row.own.addAll(List.of("goal", kind));
    for (Blank blank : Blank.ofGoal(kind)) {
      switch (blank.fill()) {
        case SPOT ->
            row.ask(
                row.own,
                plot.needs.isEmpty()
                    ? "Click the spot for this goal"
                    : "Click where the " + plot.name + " must get to",
                "goal");
        case NAME -> row.own.add(name);
        case TEXT -> row.own.add(Quoting.text(plot.text));
        default -> row.own.add(row.guess(kind, blank.fill()));
      }
    }
    return row;
  }

  /** Any row but a goal. A weakness brings a giant if there is none. */
  static NewRow of(String keyword, Choices choices) {
    NewRow row = new NewRow(choices);
    if (keyword.equals("weakness") && choices.of(Fill.GIANT_NAME).isEmpty()) {
      row.fill(row.companion, "giant", "Click where the giant is", "giant");
    }
    String noun = keyword.equals(Blank.SOLUTION_STACK) ? "stack" : keyword;
    row.fill(row.own, keyword, "Click the spot for the " + noun, noun);
    if (keyword.equals("strike")) {
      row.own.addAll(List.of("after", "5", "every", "10"));
    }
    return row;
  }

  private void fill(List<String> line, String keyword, String prompt, String stem) {
    line.add(keyword);
    boolean placed = keyword.equals("strike") || Blank.arrivalKinds().contains(keyword);
    for (Blank blank : Blank.ofRow(keyword)) {
      if (blank.option().isEmpty() && blank.fill() == Fill.SPOT) {
        ask(line, prompt, stem);
      } else if (blank.option().isEmpty()) {
        line.add(guess(keyword, blank.fill()));
      } else if (blank.option().equals("at") && placed) {
        line.add("at");
        ask(line, prompt, stem);
      }
    }
  }

  private void ask(List<String> line, String prompt, String stem) {
    questions.add(new Question(prompt, stem, line, line.size()));
    line.add("");
  }

  private String guess(String kind, Fill fill) {
    return switch (fill) {
      case SECONDS -> "30";
      case PERCENT -> "50";
      case COUNT ->
          kind.equals("medal") ? "180" : kind.equals("build") || kind.equals("boss") ? "1" : "2";
      case GIANT_NAME ->
          companion.isEmpty() ? MissionRow.word(choices.of(fill).get(0)) : companion.get(1);
      case RECIPE -> Recipe.LIGHT.id();
      case TEXT -> Quoting.text(TEXTS.getOrDefault(kind, ""));
      default -> MissionRow.word(choices.of(fill).get(0));
    };
  }

  /** What to ask next; empty once it can be written. */
  String prompt() {
    return questions.isEmpty() ? "" : questions.get(0).prompt;
  }

  void answer(Point place) {
    Question question = questions.remove(0);
    question.line.set(question.index, spotAt(place, question.stem, choices, spots));
  }

  /**
   * The name of the spot that is at a place, or of a new one there, which is added to {@code made}.
   */
  static String spotAt(Point place, String stem, Choices choices, Map<String, Point> made) {
    Map<String, Point> all = new LinkedHashMap<>(choices.spots());
    all.putAll(made);
    for (Map.Entry<String, Point> spot : all.entrySet()) {
      Point gap = spot.getValue().minus(place);
      if (Numbers.length(gap.x(), gap.y(), gap.z()) < NEAR * Point.CELL) {
        return MissionRow.word(spot.getKey());
      }
    }
    String name = unused(stem + "-spot", all.keySet());
    made.put(name, place);
    return name;
  }

  /** Its line, as it will stand in the text. */
  String line() {
    return String.join(" ", own);
  }

  void write(Edit edit) {
    MissionText text = new MissionText(edit.manuscript());
    boolean arrives = Blank.arrivalKinds().contains(own.get(0));
    String keyword = own.get(0).equals(Blank.SOLUTION_STACK) ? "solution" : own.get(0);
    text.add(
        edit,
        List.of(line()),
        row -> arrives ? row.isArrival() : row.statement().keyword().equals(keyword));
    text.add(
        edit,
        companion.isEmpty() ? List.of() : List.of(String.join(" ", companion)),
        MissionRow::isArrival);
    text.addSpots(edit, spots);
  }

  private static String unused(String stem, Collection<String> taken) {
    String name = stem;
    for (int number = 2; taken.contains(name); number++) {
      name = stem + "-" + number;
    }
    return name;
  }
}
