package flatshade.web.editor.view.panels;

import flatshade.engine.world.text.syntax.Lengths;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.stackmates.edit.Symmetry;
import flatshade.web.dom.El;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Tool;
import flatshade.web.editor.view.hand.ToolSettings;
import flatshade.web.editor.view.hand.Workbench;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The row above the view: the tools, what is done to a selection, the camera, the grid and the
 * look.
 */
public final class Toolbar {
  private static final List<String> LOOKS =
      List.of("Remastered", "Flat tones", "Stipples", "Classic");
  private static final List<String> SYMMETRIES = List.of("Off", "2 teams", "4 teams");

  private final Workbench bench;
  private final ToolSettings settings;
  private final Map<El, Supplier<Boolean>> pressed = new LinkedHashMap<>();
  private final List<El> forSelection = new ArrayList<>();
  private final El cutaway;
  private final DropDown grid;
  private final DropDown symmetry;
  private final DropDown look;
  private int lookIndex = Appearance.FLAT_TONES.ordinal();

  public Toolbar(Pane pane, Workbench bench, Actions actions, Runnable showKeys) {
    this.bench = bench;
    settings = bench.settings;
    El row = new El(pane.getTools());
    El view = new El(pane.getRoot());

    tool(
        ToolIcon.SELECT.button(row, "Select and move", "V", () -> take(actions, Tool.SELECT, view)),
        Tool.SELECT);
    tool(
        ToolIcon.PAINT.button(row, "Paint", "C", () -> take(actions, Tool.PAINT, view)),
        Tool.PAINT);
    tool(
        ToolIcon.EYEDROPPER.button(
            row, "Eyedropper", "I", () -> take(actions, Tool.EYEDROPPER, view)),
        Tool.EYEDROPPER);
    pressed.put(
        ToolIcon.SEVERAL.button(
            row, "Select several", "M", () -> set(() -> settings.several = !settings.several)),
        () -> settings.several);
    row.div("gap");
    forSelection.add(ToolIcon.TURN.button(row, "Turn", "Q", actions::turn));
    forSelection.add(ToolIcon.COPY.button(row, "Copy", "X", actions::copy));
    forSelection.add(ToolIcon.DELETE.button(row, "Delete", "Delete", actions::delete));
    row.div("gap");
    ToolIcon.FRAME.button(row, "Frame", "F", () -> set(actions::frame));
    pressed.put(
        ToolIcon.OVERHEAD.button(row, "Top view", "O", actions::toggleOverhead),
        bench.orbit::isOverhead);
    cutaway =
        ToolIcon.CUTAWAY.button(
            row,
            "Cut away near walls and ceilings",
            "",
            () -> set(() -> settings.cutaway = !settings.cutaway));
    pressed.put(cutaway, () -> settings.cutaway);
    row.div("gap");
    grid =
        new DropDown(
            pane, row, "Grid", index -> set(() -> settings.grid = ToolSettings.GRIDS.get(index)));
    symmetry = new DropDown(pane, row, "Symmetry", index -> set(() -> chooseSymmetry(2 * index)));
    look = new DropDown(pane, row, "Look", index -> set(() -> lookIndex = index));
    ToolIcon.KEYS.button(row, "Keys and gestures", "?", showKeys).flag("last", true);
  }

  private void tool(El button, Tool tool) {
    pressed.put(button, () -> settings.tool == tool);
  }

  private void take(Actions actions, Tool tool, El view) {
    set(() -> actions.take(tool));
    view.focus();
  }

  private void set(Runnable change) {
    if (bench.hasPlot()) {
      change.run();
    }
    bench.touch();
  }

  /** Off only stops new things from being repeated; the teams keep what they have. */
  private void chooseSymmetry(int teams) {
    Symmetry now = Symmetry.of(bench.plot());
    settings.symmetric = teams > 0;
    if (teams > 0 && (now == null || now.teams() != teams)) {
      bench.perform(() -> Symmetry.set(bench.plot(), teams));
      bench.orbit.frame(bench.plot().bounds(), 0);
    }
  }

  public boolean showsClassic() {
    return lookIndex == LOOKS.size() - 1;
  }

  public Appearance appearance() {
    return showsClassic() ? Appearance.STIPPLES : Appearance.values()[lookIndex];
  }

  public void update(boolean arena) {
    pressed.forEach((button, down) -> button.attr("aria-pressed", Boolean.toString(down.get())));
    forSelection.forEach(
        button -> button.attr("aria-disabled", Boolean.toString(bench.selection().isEmpty())));
    List<String> grids = new ArrayList<>();
    ToolSettings.GRIDS.forEach(units -> grids.add(Lengths.text(units)));
    grid.update(true, grids, ToolSettings.GRIDS.indexOf(settings.grid));
    cutaway.show(!arena);
    look.update(!arena, LOOKS, lookIndex);
    Symmetry now = Symmetry.of(bench.plot());
    symmetry.update(
        arena && !bench.plot().isBorrowed(),
        SYMMETRIES,
        now == null || !settings.symmetric ? 0 : now.teams() / 2);
  }
}
