package flatshade.web.editor.view.hand;

import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Swatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The author's choices, which are no part of the text or of its history. */
public final class ToolSettings {
  /** In world units. */
  public static final List<Integer> GRIDS = List.of(8, 16, 32, 64, 128, 256, 512);

  public Tool tool = Tool.SELECT;
  public @Nullable Fitting fitting;
  public int grid = Point.CELL;
  public @Nullable Swatch brush;

  /** The brush, if it was chosen since the fitting was; else each has its own colour. */
  public @Nullable Swatch fittingPaint;

  public int team;
  public int destination = -1;
  public boolean symmetric = true;
  public boolean solid = true;
  public boolean cutaway = true;

  /** Whether a click adds to the selection, for those who have no Shift key. */
  public boolean several;

  Aim.Options options() {
    return new Aim.Options(grid, fittingPaint, team, symmetric, solid, destination);
  }
}
