package flatshade.web.editor.mission;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.edit.Span;
import flatshade.stackmates.missions.Blank;
import flatshade.web.dom.El;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Icon;
import flatshade.web.editor.page.PanelHost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row in the panel: one line, which opens into its form when the row is selected. */
final class RowCard {
  /** Options that are always on show. The rest are folded away unless the row has them. */
  private static final List<String> USUAL =
      List.of("", "by", "for", "at", "with", "goal", "after", "every", "units", "skill", "base");

  private final PanelHost host;
  private final int index;
  private final El box;
  private final El heading;
  private final El name;
  private final El summary;
  private final List<Field> fields = new ArrayList<>();
  private @Nullable Track track;

  /**
   * @param index its place among the mission's rows
   */
  RowCard(PanelHost host, El parent, int index) {
    this.host = host;
    this.index = index;
    box = parent.div("row-card");
    heading = box.add("button", "").attr("aria-expanded", "false").onClick(this::toggle);
    name = heading.add("b", "");
    summary = heading.add("span", "");
  }

  int index() {
    return index;
  }

  void addTrack(int seconds) {
    track = new Track(host, box, seconds, this::find);
  }

  void open(MissionRow row, Choices choices) {
    box.flag("open", true);
    heading.attr("aria-expanded", "true");
    El usual = box.div("blanks");
    El folded = box.add("details", "").show(false);
    folded.add("summary", "").text("More");
    El others = folded.div("blanks");
    for (int i = 0; i < row.blanks().size(); i++) {
      Blank blank = row.blanks().get(i);
      boolean plain = USUAL.contains(blank.option()) || !row.value(i).isEmpty();
      fields.add(new Field(host, plain ? usual : others, blank, i, choices, this::find));
      if (!plain) {
        folded.show(true);
      }
    }
    El line = box.div("line");
    if (row.isGoal()) {
      Icon.UP.button(line, "Move up", () -> move(-1));
      Icon.DOWN.button(line, "Move down", () -> move(1));
    }
    line.button("quiet", "Remove", this::remove);
  }

  /** Brings it into sight, and gives the keyboard to one of its fields, or with -1 to its line. */
  void reveal(boolean focus, int field) {
    Dom.scrollTo(box.node());
    if (focus && field >= 0 && field < fields.size()) {
      fields.get(field).focus();
    } else if (focus) {
      heading.focus();
    }
  }

  /** -1 if none has the keyboard. */
  int focusedField() {
    for (Field field : fields) {
      if (field.hasFocus()) {
        return field.index();
      }
    }
    return -1;
  }

  void show(MissionText text, Choices choices) {
    MissionRow row = text.rows().get(index);
    int stage = text.stageOf(row);
    name.text((stage > 0 ? stage + ". " : "") + English.capitalised(row.kind()));
    summary.text(row.summary());
    fields.forEach(field -> field.show(row, choices));
    if (track != null) {
      track.show(row);
    }
  }

  private MissionRow find(Manuscript manuscript) {
    return new MissionText(manuscript).rows().get(index);
  }

  private Edit edit() {
    return new Edit(requireNonNull(host.document().manuscript()));
  }

  private void toggle() {
    boolean open = heading.node().getAttribute("aria-expanded").equals("true");
    host.document()
        .select(open ? List.of() : List.of(Span.of(find(edit().manuscript()).statement())));
  }

  private void move(int way) {
    Edit edit = edit();
    MissionText text = new MissionText(edit.manuscript());
    List<MissionRow> goals = text.where(MissionRow::isGoal);
    int place = Numbers.clamp(goals.indexOf(text.rows().get(index)) + way, 0, goals.size() - 1);
    text.moveGoal(edit, text.rows().get(index), way);
    MissionRow moved =
        new MissionText(new Manuscript(edit.result())).where(MissionRow::isGoal).get(place);
    host.document().apply(edit.changes(), List.of(Span.of(moved.statement())));
  }

  private void remove() {
    Edit edit = edit();
    MissionText text = new MissionText(edit.manuscript());
    text.remove(edit, text.rows().get(index));
    host.document().apply(edit.changes(), List.of());
  }
}
