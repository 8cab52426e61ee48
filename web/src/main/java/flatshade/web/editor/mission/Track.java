package flatshade.web.editor.mission;

import flatshade.engine.world.edit.Manuscript;
import flatshade.web.dom.El;
import flatshade.web.editor.page.Binding;
import flatshade.web.editor.page.PanelHost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * An arrival's line in the timeline: a handle for when it first comes, and a dot for each repeat.
 */
final class Track {
  private static final int MOST_DOTS = 60;

  private final El dots;
  private final El handle;
  private final Binding binding;
  private final int seconds;

  Track(PanelHost host, El parent, int seconds, Function<Manuscript, MissionRow> find) {
    this.seconds = seconds;
    El box = parent.div("track");
    dots = box.div("");
    handle =
        box.add("input", "")
            .attr("type", "range")
            .attr("min", "0")
            .attr("max", Integer.toString(seconds));
    binding =
        new Binding(
            host,
            handle,
            (edit, value) -> {
              MissionRow row = find.apply(edit.manuscript());
              row.set(edit, row.blankOf("after"), value.equals("0") ? "" : value);
            });
  }

  /** The seconds, up to a limit, at which a row acts. */
  static List<Integer> times(MissionRow row, int limit) {
    int every = row.whole("every");
    int most =
        every == 0
            ? 1
            : row.whole("times") == 0 ? MOST_DOTS : Math.min(row.whole("times"), MOST_DOTS);
    List<Integer> times = new ArrayList<>();
    for (int time = row.whole("after"); time <= limit && times.size() < most; time += every) {
      times.add(time);
    }
    return times;
  }

  void show(MissionRow row) {
    handle.attr("aria-label", "Seconds until " + row.kind() + " " + row.summary());
    binding.show(Integer.toString(row.whole("after")));
    dots.clear();
    times(row, seconds)
        .forEach(time -> dots.add("i", "").variable("--at", (double) time / seconds));
  }
}
