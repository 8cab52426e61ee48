package flatshade.web.editor.mission;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.World;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.write.Quoting;
import flatshade.stackmates.missions.Blank;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Inserted;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Panel;
import flatshade.web.editor.page.PanelHost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A mission as forms: its story, sides and goals, and a timeline of its arrivals. The fields are
 * made again only when the rows change shape, so that typing in one is never interrupted.
 */
public final class MissionPanel implements Panel {
  private static final int SHORTEST_TIMELINE = 180;

  private final PanelHost host;
  private final Document document;
  private final El panel = Dom.part("mission");
  private final El stale;
  private final El forms;
  private final Binding briefing;
  private final Binding seconds;
  private final El lists;
  private final List<RowCard> cards = new ArrayList<>();
  private @Nullable RowCard opened;
  private String shape = "";
  private int timeline = SHORTEST_TIMELINE;
  private int shownRevision;
  private int shownSelection;

  public MissionPanel(PanelHost host) {
    this.host = host;
    document = host.document();
    stale = panel.add("p", "aside warning");
    forms = panel.div("");
    El story = forms.div("blanks");
    briefing =
        new Binding(
            host,
            addBlank(story, "Briefing", "textarea").attr("rows", "3"),
            MissionPanel::setBriefing);
    seconds =
        new Binding(
            host,
            addBlank(story, "Time limit, in seconds", "input")
                .attr("inputmode", "numeric")
                .attr("placeholder", "600"),
            MissionPanel::setSeconds);
    lists = forms.div("");
  }

  private static El addBlank(El parent, String label, String tag) {
    El blank = parent.add("label", "blank wide");
    blank.add("span", "").text(label);
    return blank.add(tag, "");
  }

  private static void setBriefing(Edit edit, String lines) {
    List<String> values = new ArrayList<>();
    for (int from = 0, to; from < lines.length(); from = to + 1) {
      to = (lines + "\n").indexOf('\n', from);
      if (to > from) {
        values.add(Quoting.text(lines.substring(from, to)));
      }
    }
    new MissionText(edit.manuscript()).setRow(edit, "briefing", values);
  }

  private static void setSeconds(Edit edit, String value) {
    new MissionText(edit.manuscript())
        .setRow(
            edit, "seconds", value.isBlank() ? List.of() : List.of(MissionRow.word(value.trim())));
  }

  @Override
  public void refresh() {
    if (!document.isUnread()
        && (shownRevision != document.revision() || shownSelection != document.selections())) {
      shownRevision = document.revision();
      shownSelection = document.selections();
      host.load(this::show);
    }
  }

  private void show() {
    Manuscript manuscript = document.manuscript();
    World world = document.world();
    boolean usable = manuscript != null && world != null && !manuscript.statements().isEmpty();
    stale.text(usable ? "" : "The forms will be back once the text reads.");
    forms.show(usable);
    if (manuscript == null || world == null || !usable) {
      return;
    }
    Choices choices = new Choices(world);
    MissionText text = new MissionText(manuscript);
    briefing.show(values(manuscript.first("briefing")));
    seconds.show(values(manuscript.first("seconds")));
    String wanted = shapeOf(text);
    if (!wanted.equals(shape)) {
      shape = wanted;
      rebuild(text, choices);
    }
    cards.forEach(card -> card.show(text, choices));
  }

  private static String values(@Nullable Statement row) {
    List<String> values = new ArrayList<>();
    for (Token token :
        row == null ? List.<Token>of() : row.tokens().subList(1, row.tokens().size())) {
      values.add(token.text());
    }
    return String.join("\n", values);
  }

  /** All that decides which fields there are. */
  private String shapeOf(MissionText text) {
    StringBuilder parts = new StringBuilder();
    timeline = SHORTEST_TIMELINE;
    for (MissionRow row : text.rows()) {
      parts
          .append(row.statement().keyword())
          .append(row.kind())
          .append(stageOf(row, text))
          .append(isSelected(row));
      while (row.whole("after") > timeline) {
        timeline *= 2;
      }
    }
    return parts.append(timeline).append(' ').append(document.openings()).toString();
  }

  /** The goal that an arrival waits for; 0 if none, or if there is no such goal. */
  private static int stageOf(MissionRow row, MissionText text) {
    int stage = row.isTimed() ? row.whole("goal") : 0;
    return stage > text.where(MissionRow::isStage).size() ? 0 : stage;
  }

  private boolean isSelected(MissionRow row) {
    List<Span> selection = document.selection();
    return selection.size() == 1 && Span.of(row.statement()).touches(selection.get(0).from());
  }

  private void rebuild(MissionText text, Choices choices) {
    boolean focused = Dom.holdsFocus(lists.node());
    int field = opened == null ? -1 : opened.focusedField();
    int before = opened == null ? -1 : opened.index();
    opened = null;
    cards.clear();
    lists.clear().add("h3", "").text("Goals");
    if (text.where(MissionRow::isGoal).isEmpty()) {
      lists.add("p", "aside").text("This is an arena. Give it a goal, and it is a mission.");
    }
    addCards(text, choices, MissionRow::isGoal);
    addMenu("Add a goal", Blank.goalKinds(), NewRow::goal);
    addTimeline(text, choices);
    lists.add("h3", "").text("Weaknesses and solution");
    addCards(text, choices, MissionRow::isTrick);
    addMenu(
        "Add a weakness or a step",
        List.of("weakness", "solution", Blank.SOLUTION_STACK),
        NewRow::of);
    lists.add("h3", "").text("Sides and medal");
    addCards(text, choices, row -> !row.isGoal() && !row.isTimed() && !row.isTrick());
    List<String> others = new ArrayList<>(List.of("player", "rival", "ally", "medal"));
    text.where(row -> row.kind().equals("player") || row.kind().equals("medal"))
        .forEach(row -> others.remove(row.kind()));
    addMenu("Add a side or a medal", others, NewRow::of);
    for (RowCard card : cards) {
      if (card.index() == (opened == null ? before : opened.index())) {
        card.reveal(focused, field);
      }
    }
  }

  private void addTimeline(MissionText text, Choices choices) {
    lists.add("h3", "").text("Arrivals");
    El axis = lists.div("axis");
    for (int third = 0; third <= 3; third++) {
      axis.add("span", "").text(timeline * third / 3 / 60 + ":00");
    }
    for (int stage = 0; stage <= text.where(MissionRow::isStage).size(); stage++) {
      int wanted = stage;
      Predicate<MissionRow> belongs = row -> row.isTimed() && stageOf(row, text) == wanted;
      if (!text.where(belongs).isEmpty()) {
        lists
            .div("stage-name")
            .text(stage == 0 ? "From the start" : "From the start of goal " + stage);
        addCards(text, choices, belongs);
      }
    }
    List<String> kinds = new ArrayList<>(Blank.arrivalKinds());
    kinds.add("strike");
    addMenu("Add an arrival", kinds, NewRow::of);
  }

  private void addCards(MissionText text, Choices choices, Predicate<MissionRow> belongs) {
    for (int i = 0; i < text.rows().size(); i++) {
      MissionRow row = text.rows().get(i);
      if (belongs.test(row)) {
        RowCard card = new RowCard(host, lists, i);
        cards.add(card);
        if (row.isTimed()) {
          card.addTrack(timeline);
        }
        if (isSelected(row)) {
          card.open(row, choices);
          opened = card;
        }
      }
    }
  }

  private void addMenu(
      String prompt, List<String> kinds, BiFunction<String, Choices, NewRow> maker) {
    El menu = Dom.menu(lists, prompt);
    for (String kind : kinds) {
      Runnable begin = () -> add(maker.apply(kind, new Choices(requireNonNull(document.world()))));
      menu.button("", English.capitalised(kind), () -> host.load(begin));
    }
  }

  private void add(NewRow row) {
    Manuscript manuscript = document.manuscript();
    if (!row.prompt().isEmpty()) {
      host.pick(
          row.prompt(),
          place -> {
            row.answer(place.point());
            add(row);
          });
    } else if (manuscript != null) {
      Edit edit = new Edit(manuscript);
      row.write(edit);
      document.apply(edit.changes(), Inserted.find(edit.changes(), row.line()));
    }
  }
}
