package flatshade.web.editor.mission;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.missions.Blank;
import flatshade.stackmates.missions.Blank.Fill;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Icon;
import flatshade.web.editor.page.PanelHost;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One blank of a row's form: a list where the game has a table, and otherwise a box to type in. */
final class Field {
  /** What a blank is called, by its option, where the word alone would not say. */
  private static final Map<String, String> LABELS =
      Map.ofEntries(
          Map.entry("at", "At spot"),
          Map.entry("to", "Makes for"),
          Map.entry("attack", "Attacks"),
          Map.entry("in", "Drives"),
          Map.entry("goal", "During goal"),
          Map.entry("after", "After, in seconds"),
          Map.entry("every", "Every, in seconds"),
          Map.entry("while", "While this stands"),
          Map.entry("by", "Dealt by"),
          Map.entry("for", "Dazed for, in seconds"),
          Map.entry("warning", "Warning, in seconds"),
          Map.entry("range", "Range, in cells"),
          Map.entry("size", "Most units"),
          Map.entry("units", "Units at the start"));

  private final int index;
  private final Blank blank;
  private final El control;
  private final Binding binding;
  private final boolean listed;
  private List<String> offered = List.of();

  /**
   * @param row finds the row in the text as it is when something is typed
   */
  Field(
      PanelHost host,
      El parent,
      Blank blank,
      int index,
      Choices choices,
      Function<Manuscript, MissionRow> row) {
    this.index = index;
    this.blank = blank;
    Fill fill = blank.fill();
    listed = fill == Fill.SPOT || fill == Fill.GIANT_NAME || !choices.of(fill).isEmpty();
    String label = labelOf(blank);
    El box = parent.div(fill == Fill.TEXT ? "blank wide" : "blank");
    box.add("span", "").text(label);
    control = box.add(listed ? "select" : "input", "").attr("aria-label", label);
    if (fill == Fill.SECONDS || fill == Fill.COUNT || fill == Fill.PERCENT) {
      control.attr("inputmode", "numeric");
    } else if (fill == Fill.NUMBER) {
      control.attr("inputmode", "decimal");
    }
    binding =
        new Binding(
            host, control, (edit, value) -> row.apply(edit.manuscript()).set(edit, index, value));
    if (fill == Fill.SPOT) {
      Icon.PIN.button(
          box,
          "Pick on the map: " + label,
          () -> host.pick("Click the spot", place -> setSpot(host, row, place.point())));
    }
  }

  private static String labelOf(Blank blank) {
    if (blank.option().isEmpty()) {
      return English.capitalised(Ids.of(blank.fill()).replace('-', ' '));
    }
    return blank.option().equals("size") && blank.fill() == Fill.NUMBER
        ? "Radius, in cells"
        : LABELS.getOrDefault(blank.option(), English.capitalised(blank.option()));
  }

  private void setSpot(PanelHost host, Function<Manuscript, MissionRow> find, Point place) {
    Document document = host.document();
    Edit edit = new Edit(requireNonNull(document.manuscript()));
    MissionRow row = find.apply(edit.manuscript());
    Map<String, Point> made = new LinkedHashMap<>();
    row.set(
        edit,
        index,
        NewRow.spotAt(place, row.kind(), new Choices(requireNonNull(document.world())), made));
    new MissionText(edit.manuscript()).addSpots(edit, made);
    document.apply(edit.changes());
  }

  int index() {
    return index;
  }

  void focus() {
    control.focus();
  }

  boolean hasFocus() {
    return Dom.hasFocus(control.node());
  }

  void show(MissionRow row, Choices choices) {
    String value = row.value(index);
    if (listed) {
      List<String> options = new ArrayList<>(choices.of(blank.fill()));
      if (!blank.option().isEmpty()) {
        options.add(0, "");
      }
      if (!options.contains(value)) {
        options.add(value);
      }
      if (!options.equals(offered)) {
        offered = options;
        control.clear();
        options.forEach(option -> Dom.addOption(control, option, option.isEmpty() ? "–" : option));
      }
      Dom.setValue(control, value);
    } else {
      binding.show(value);
    }
  }
}
