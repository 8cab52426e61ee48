package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of an arena for one size of body, kept in step with the solids that scripts
 * show and hide. It is a cache: no answer depends on what has been asked before.
 */
final class Survey {
  final WalkGrid grid;
  final Atlas atlas;
  final RegionFinder regions;

  private final WorldState world;

  /** A solid bears on the moves from cells this far off. */
  private final int margin;

  /** Which of the world's items were solids in view when it last looked. */
  private final boolean[] shown;

  /** The solids that can move, and the box round each when it was last seen at rest. */
  private final List<Integer> mobile = new ArrayList<>();

  private final @Nullable Extent[] berths;

  private int revision;
  private int layout;
  private int surveyed;

  Survey(Terrain terrain, Gait gait) {
    world = terrain.world();
    grid = new WalkGrid(terrain, gait);
    atlas = new Atlas(grid);
    regions = new RegionFinder(grid, atlas);
    margin = Numbers.floor(gait.radius()) + 2;
    shown = new boolean[world.present().size()];
    berths = new Extent[shown.length];
    for (int i = 0; i < shown.length; i++) {
      LiveItem item = world.present().get(i);
      if (item.mobile()) {
        mobile.add(i);
      } else if (isShown(item)) {
        flip(i);
      }
    }
    followDecks();
    revision = world.showings();
  }

  /** A number that stands for which solids are there. */
  int layout() {
    return layout;
  }

  /** Catches up with gates, bridges and ferries. */
  void refresh() {
    followDecks();
    if (revision == world.showings()) {
      return;
    }
    revision = world.showings();
    List<LiveItem> items = world.present();
    grid.forgetTeleports();
    for (int i = 0; i < shown.length; i++) {
      if (!items.get(i).mobile() && isShown(items.get(i)) != shown[i]) {
        flip(i);
        forgetAround(Extent.of(items.get(i)));
      }
    }
  }

  /** What moves is ground, or a wall, only while it is at rest. */
  private void followDecks() {
    for (int i = 0; i < mobile.size(); i++) {
      int index = mobile.get(i);
      LiveItem item = world.present().get(index);
      Extent now = isShown(item) && !item.underWay() ? Extent.of(item) : null;
      if (!Objects.equals(now, berths[index])) {
        grid.forgetTeleports();
        flip(index, berths[index]);
        flip(index, now);
        berths[index] = now;
      }
    }
  }

  private void flip(int index, @Nullable Extent berth) {
    if (berth != null) {
      layout ^=
          Rng.mix(
              index
                  + 1
                  + Numbers.floor(((berth.west() * 509 + berth.south()) * 31 + berth.low()) * 16));
      forgetAround(berth);
    }
  }

  /** Surveys a few more cells ahead of need. */
  void lookAhead(int cells) {
    Lattice lattice = grid.lattice;
    for (int i = 0; i < cells && surveyed < lattice.width * lattice.depth; i++, surveyed++) {
      int cell = lattice.cell(surveyed % lattice.width, surveyed / lattice.width);
      for (int floor = 0; floor < grid.floors(cell); floor++) {
        grid.link(lattice.place(cell, floor), 0);
      }
    }
  }

  private static boolean isShown(LiveItem item) {
    return item.visible() && item.item() instanceof Solid;
  }

  private void flip(int index) {
    shown[index] = !shown[index];
    layout ^= Rng.mix(index + 1);
  }

  private void forgetAround(Extent box) {
    Lattice lattice = grid.lattice;
    Lattice.Patch near = lattice.around(box, margin);
    Lattice.Patch far = lattice.around(box, margin + Flights.LONGEST + 1);
    for (int row = far.firstRow(); row <= far.lastRow(); row++) {
      for (int column = far.firstColumn(); column <= far.lastColumn(); column++) {
        int cell = lattice.cell(column, row);
        int beyond =
            Math.max(
                Math.max(near.firstRow() - row, row - near.lastRow()),
                Math.max(near.firstColumn() - column, column - near.lastColumn()));
        grid.flights.forget(cell);
        if (beyond <= 1) {
          grid.forget(cell, beyond <= 0);
          atlas.forget(cell);
        }
      }
    }
  }
}
