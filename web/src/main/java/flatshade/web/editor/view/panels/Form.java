package flatshade.web.editor.view.panels;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Area;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Property;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Thing;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.editor.page.InputEvent;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.seam.Workspace;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The selection's words and numbers, to be typed over. */
public final class Form {
  private static final List<String> AXES = List.of("X", "Y", "Z");

  /** The input for one value of a row. */
  private record Field(HTMLInputElement input, int row, int which) {}

  private final Workbench bench;
  private final Actions actions;
  private final Workspace workspace;
  private final El heading;
  private final El rows;
  private final El links;
  private final List<Field> fields = new ArrayList<>();
  private List<Property> properties = List.of();
  private List<Object> layout = List.of();
  private List<Thing> shown = List.of();

  public Form(Pane pane, El parent, Workspace workspace, Workbench bench, Actions actions) {
    this.bench = bench;
    this.actions = actions;
    this.workspace = workspace;
    El form = parent.div("thing-form");
    heading = form.add("h3", "").text("Nothing is selected");
    rows = form.div("thing-rows");
    links = form.div("thing-links");
    pane.<DomEvent>listen(
        rows.node(),
        "change",
        event -> write(event, (property, field) -> property.set(field.which, typed(field))));
    pane.<InputEvent>listen(
        rows.node(),
        "keydown",
        event -> {
          int steps =
              event.getKey().equals("ArrowUp") ? 1 : event.getKey().equals("ArrowDown") ? -1 : 0;
          if (steps != 0 && event.getTarget().getAttribute("list") == null) {
            event.preventDefault();
            write(
                event,
                (property, field) ->
                    property.step(field.which, steps * Point.inCells(bench.settings.grid)));
          }
        });
  }

  private static String typed(Field field) {
    return field.input.getType().equals("checkbox")
        ? (field.input.isChecked() ? "yes" : "")
        : field.input.getValue();
  }

  private void write(DomEvent event, BiFunction<Property, Field, Revision> edit) {
    for (Field field : fields) {
      if (field.input == event.getTarget()) {
        bench.perform(() -> edit.apply(properties.get(field.row), field));
        refill();
        return;
      }
    }
  }

  public void update() {
    if (!bench.selection().equals(shown)) {
      refill();
    }
  }

  /** Inputs are kept while the rows are the same, so that the focus stays where it is. */
  private void refill() {
    shown = bench.selection();
    properties = shown.size() == 1 ? Property.of(bench.plot(), shown.get(0)) : List.of();
    heading.text(
        shown.isEmpty()
            ? "Nothing is selected"
            : shown.size() == 1 ? shown.get(0).title() : shown.size() + " things");
    List<Object> wanted = new ArrayList<>();
    properties.forEach(property -> wanted.add(property.label() + property.values().size()));
    if (!wanted.equals(layout)) {
      layout = wanted;
      rows.clear();
      fields.clear();
      for (int row = 0; row < properties.size(); row++) {
        addRow(row);
      }
    }
    for (Field field : fields) {
      Property property = properties.get(field.row);
      String value = property.values().get(field.which);
      field.input.setValue(value);
      field.input.setChecked(!value.isEmpty());
      field.input.setTitle(
          value.contains("$") ? value + " is " + property.meaning(field.which) : "");
    }
    link();
  }

  private void addRow(int row) {
    Property property = properties.get(row);
    int count = property.values().size();
    rows.add("span", "").text(property.label());
    El inputs = rows.div(count == AXES.size() ? "values axes" : "values");
    for (int which = 0; which < count; which++) {
      El input =
          inputs
              .add("input", "")
              .attr("spellcheck", "false")
              .attr("autocapitalize", "off")
              .attr("autocomplete", "off");
      input.attr(
          "aria-label",
          property.label()
              + (count == 1
                  ? ""
                  : " " + (count == AXES.size() ? AXES.get(which) : Integer.toString(which + 1))));
      input.attr("type", property.label().equals(Property.HIDDEN) ? "checkbox" : "text");
      if (!property.suggestions().isEmpty()) {
        El list = inputs.add("datalist", "").attr("id", "suggestions-" + row);
        property.suggestions().forEach(word -> list.add("option", "").attr("value", word));
        input.attr("list", "suggestions-" + row);
      }
      fields.add(new Field((HTMLInputElement) input.node(), row, which));
    }
  }

  private void link() {
    links.clear();
    if (shown.size() != 1) {
      return;
    }
    Thing thing = shown.get(0);
    links.button("", "Show its line", workspace::showText);
    Area beyond = actions.beyond(thing);
    if (beyond != null) {
      links.button("", "Go to " + beyond.name(), () -> actions.goThrough(thing));
    }
    for (Thing maker : thing.chain()) {
      if (!maker.equals(thing) && maker.keyword().equals("place")) {
        links.button("", "Select all of " + maker.title(), () -> bench.select(List.of(maker)));
      }
    }
    if (thing.item() == null) {
      links.button(
          "",
          "Select its first part",
          () -> bench.select(List.of(requireNonNull(bench.plot().object(thing.indices().get(0))))));
    }
  }
}
