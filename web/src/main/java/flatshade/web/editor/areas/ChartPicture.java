package flatshade.web.editor.areas;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.web.dom.El;

/** Draws a chart of areas as SVG. */
final class ChartPicture {
  private static final int COLUMN = 108;
  private static final int ROW = 60;
  private static final int BOX_WIDTH = 86;
  private static final int BOX_HEIGHT = 32;
  private static final int MOST_LETTERS = 12;
  private static final int ARROW = 5;

  private final AreaChart chart;
  private final El svg;
  private final int shown;

  ChartPicture(El parent, AreaChart chart, int shown) {
    this.chart = chart;
    this.shown = shown;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    for (AreaChart.Cell cell : chart.cells.values()) {
      left = Math.min(left, cell.column());
      right = Math.max(right, cell.column());
      top = Math.min(top, cell.row());
      bottom = Math.max(bottom, cell.row());
    }
    int width = (right - left + 1) * COLUMN;
    int height = (bottom - top + 1) * ROW;
    svg = parent.svg("svg", "").variable("--width", width);
    svg.attr(
        "viewBox",
        (left * COLUMN - COLUMN / 2) + " " + (top * ROW - ROW / 2) + " " + width + " " + height);
    chart.doors.forEach(this::addDoor);
  }

  /** Returns the area's box. */
  El addArea(Area area, String label) {
    AreaChart.Cell cell = requireNonNull(chart.cells.get(area.id()));
    El box =
        svg.svg("g", "").attr("role", "button").attr("tabindex", "0").attr("aria-label", label);
    box.flag("shown", area.id() == shown).flag("cut-off", !chart.reached.contains(area.id()));
    box.attr("transform", "translate(" + cell.column() * COLUMN + " " + cell.row() * ROW + ")");
    box.svg("title", "").text(label);
    box.svg("rect", "")
        .attr("x", "" + -BOX_WIDTH / 2)
        .attr("y", "" + -BOX_HEIGHT / 2)
        .attr("width", "" + BOX_WIDTH)
        .attr("height", "" + BOX_HEIGHT)
        .attr("rx", "7");
    box.svg("text", "")
        .attr("y", "4")
        .text(label.length() > MOST_LETTERS ? label.substring(0, MOST_LETTERS - 1) + "…" : label);
    return box;
  }

  /** A door with no way back has an arrow, where it meets the area that it leads to. */
  private void addDoor(AreaChart.Door door) {
    AreaChart.Cell from = requireNonNull(chart.cells.get(door.from().id()));
    AreaChart.Cell to = requireNonNull(chart.cells.get(door.to().id()));
    double x = (to.column() - from.column()) * COLUMN;
    double y = (to.row() - from.row()) * ROW;
    double inside = 1 / Math.max(Math.abs(x) * 2 / BOX_WIDTH, Math.abs(y) * 2 / BOX_HEIGHT);
    String path =
        "M"
            + from.column() * COLUMN
            + " "
            + from.row() * ROW
            + "l"
            + pair(x * (1 - inside), y * (1 - inside));
    if (!chart.leads(door.to().id(), door.from().id())) {
      double alongX = x / Numbers.length(x, y) * ARROW;
      double alongY = y / Numbers.length(x, y) * ARROW;
      path +=
          "m"
              + pair(-alongX - alongY, alongX - alongY)
              + "l"
              + pair(alongX + alongY, alongY - alongX)
              + "l"
              + pair(alongY - alongX, -alongX - alongY);
    }
    svg.svg("path", door.from().id() == shown || door.to().id() == shown ? "near" : "")
        .attr("d", path);
  }

  private static String pair(double x, double y) {
    return Numbers.format(x, 1) + " " + Numbers.format(y, 1);
  }
}
