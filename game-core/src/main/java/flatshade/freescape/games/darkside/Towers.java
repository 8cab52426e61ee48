package flatshade.freescape.games.darkside;

import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.References;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The network of towers that collect energy. One that two others still feed grows back. */
final class Towers {
  /** An area's {@code tower INDEX [AREA INDEX]...}: a tower, and those that it is wired to. */
  static final String ROW = "tower";

  static final int MOST_IN_AN_AREA = 3;
  static final int PARTS = 4;

  private static final int FEEDS_TO_GROW_BACK = 2;

  /** What came of a shot. */
  enum Outcome {
    NOTHING,
    GREW_BACK,
    DESTROYED
  }

  private static final class Tower {
    final int area;
    final int index;
    @Fixed final List<Tower> wires = new ArrayList<>();
    @Cache final LiveItem heart;
    boolean counted;

    Tower(int area, int index, LiveItem heart) {
      this.area = area;
      this.index = index;
      this.heart = heart;
    }
  }

  private final WorldState state;
  @Fixed private final List<Tower> towers = new ArrayList<>();

  Towers(WorldState state) {
    this.state = state;
    List<Row> rows = new ArrayList<>();
    for (Area area : state.world().areas()) {
      for (Row row : Row.all(area.rows(), ROW)) {
        int index = row.whole(0, 0, MOST_IN_AN_AREA - 1);
        LiveItem heart = state.find(area.id(), heartId(index));
        if (heart == null || find(area.id(), index) != null) {
          throw row.fault("needs an object with id " + heartId(index) + " here, and one row only");
        }
        towers.add(new Tower(area.id(), index, heart));
        rows.add(row);
      }
    }
    for (int i = 0; i < towers.size(); i++) {
      Row row = rows.get(i);
      for (int at = 1; at < row.values().size(); at += 2) {
        int area = References.area(state.world(), row, at).id();
        Tower other = find(area, row.whole(at + 1, 0, MOST_IN_AN_AREA - 1));
        if (other == null) {
          throw row.fault("there is no tower " + row.text(at + 1) + " in area " + row.text(at));
        }
        towers.get(i).wires.add(other);
      }
    }
  }

  /** The id of a tower's top part; the others follow it, downwards. */
  static int topId(int index) {
    return 224 + 6 * index;
  }

  /** A tower stands until this part is destroyed. */
  static int heartId(int index) {
    return topId(index) + 1;
  }

  int count() {
    return towers.size();
  }

  int standing() {
    return standing(towers);
  }

  private static int standing(List<Tower> some) {
    int standing = 0;
    for (int i = 0; i < some.size(); i++) {
      standing += some.get(i).heart.destroyed() ? 0 : 1;
    }
    return standing;
  }

  /** A script has said that this tower of the current area was shot. */
  Outcome shot(int index) {
    Tower tower = find(state.area().id(), index);
    if (tower == null || tower.counted) {
      return Outcome.NOTHING;
    }
    if (standing(tower.wires) < FEEDS_TO_GROW_BACK) {
      tower.heart.destroy();
      tower.counted = true;
      return Outcome.DESTROYED;
    }
    for (int part = 0; part < PARTS; part++) {
      LiveItem item = state.find(tower.area, topId(index) + part);
      if (item != null) {
        item.restore(true, false);
      }
    }
    return Outcome.GREW_BACK;
  }

  void sync(Ledger ledger) {
    for (Tower tower : towers) {
      tower.counted = ledger.flag("tower." + tower.area + "." + tower.index, tower.counted);
    }
  }

  private @Nullable Tower find(int area, int index) {
    for (Tower tower : towers) {
      if (tower.area == area && tower.index == index) {
        return tower;
      }
    }
    return null;
  }
}
