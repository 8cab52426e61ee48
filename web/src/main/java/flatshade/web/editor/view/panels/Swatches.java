package flatshade.web.editor.view.panels;

import flatshade.engine.world.Rgb;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Swatch;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.ToolSettings;
import flatshade.web.editor.view.hand.Workbench;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The row of colours, with the browser's own picker for any other. */
public final class Swatches {
  private final Workbench bench;
  private final Actions actions;
  private final El row;
  private final El name;
  private final List<El> buttons = new ArrayList<>();
  private List<Swatch> shown = List.of();
  private @Nullable Plot plot;

  public Swatches(Pane pane, El parent, Workbench bench, Actions actions) {
    this.bench = bench;
    this.actions = actions;
    El heading = parent.div("swatch-heading");
    heading.add("h3", "").text("Colour");
    name = heading.add("span", "");
    El picker =
        heading
            .add("input", "")
            .attr("type", "color")
            .attr("value", "#ff8a2b")
            .attr("aria-label", "Any other colour")
            .attr("title", "Any other colour");
    row = parent.div("swatches").attr("role", "group").attr("aria-label", "Swatches");
    pane.<DomEvent>listen(
        picker.node(),
        "change",
        event ->
            actions.choose(Swatch.of(Rgb.parse(((HTMLInputElement) picker.node()).getValue()))));
  }

  public void update() {
    List<Swatch> swatches =
        bench.plot().equals(plot) ? shown : bench.plot().kit().swatches(bench.plot());
    plot = bench.plot();
    if (!swatches.equals(shown)) {
      shown = swatches;
      row.clear();
      buttons.clear();
      for (Swatch swatch : swatches) {
        buttons.add(
            row.add("button", "")
                .attr("aria-label", swatch.word())
                .attr("title", swatch.word())
                .style("background", Rgb.text(swatch.rgb()))
                .onClick(() -> actions.choose(swatch)));
      }
    }
    ToolSettings settings = bench.settings;
    Swatch brush =
        settings.tool == Tool.FIT
            ? settings.fittingPaint
            : settings.tool == Tool.PAINT ? settings.brush : null;
    name.text(brush == null ? "" : brush.word());
    for (int i = 0; i < shown.size(); i++) {
      buttons.get(i).attr("aria-pressed", Boolean.toString(shown.get(i).equals(brush)));
    }
  }
}
