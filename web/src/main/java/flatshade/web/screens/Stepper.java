package flatshade.web.screens;

import flatshade.engine.math.Numbers;
import flatshade.web.dom.El;
import java.util.List;
import java.util.function.IntConsumer;

/** A menu row that shows one of several options. */
final class Stepper {
  private final List<String> options;
  private final boolean wraps;
  private final IntConsumer changed;
  private final El row;
  private final El value;
  private int index;

  Stepper(
      El parent,
      String label,
      List<String> options,
      int chosen,
      boolean wraps,
      IntConsumer changed) {
    this.options = options;
    this.wraps = wraps;
    this.changed = changed;
    row =
        parent
            .div("choice")
            .attr("role", "spinbutton")
            .attr("tabindex", "0")
            .attr("aria-label", label);
    row.attr("aria-valuemin", "0").attr("aria-valuemax", Integer.toString(options.size() - 1));
    row.onStep(this::step).onClick(() -> choose((index + 1) % options.size()));
    row.add("span", "label").text(label);
    row.add("span", "arrow less").onClick(() -> step(-1));
    value = row.add("span", "value");
    row.add("span", "arrow more").onClick(() -> step(1));
    show(Numbers.clamp(chosen, 0, options.size() - 1));
  }

  El row() {
    return row;
  }

  private void step(int direction) {
    int count = options.size();
    choose(
        wraps
            ? (index + direction + count) % count
            : Numbers.clamp(index + direction, 0, count - 1));
  }

  private void choose(int next) {
    show(next);
    changed.accept(next);
  }

  private void show(int next) {
    index = next;
    value.text(options.get(index));
    row.attr("aria-valuenow", Integer.toString(index)).attr("aria-valuetext", options.get(index));
  }
}
