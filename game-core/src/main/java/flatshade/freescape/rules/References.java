package flatshade.freescape.rules;

import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Names;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.List;

/** Finds what a row's value refers to, by name or by number. */
final class References {
  private References() {}

  static Area area(World world, Row row, int index) {
    Area area = world.areaNamed(row.text(index));
    if (area == null) {
      throw row.fault("there is no area \"" + row.text(index) + "\"");
    }
    return area;
  }

  /** Of a group, its first member. */
  static Item item(Area area, Row row, int index) {
    List<Item> named = area.named(row.text(index));
    for (Item item : area.items()) {
      if (named.contains(item) || row.text(index).equals(Integer.toString(item.id()))) {
        return item;
      }
    }
    throw row.fault("there is no object \"" + row.text(index) + "\" in " + area.name());
  }

  static int bit(World world, Row row, int index) {
    for (Row declared : Row.all(world.rows(), "bit")) {
      if (Names.fold(declared.text(0)).equals(Names.fold(row.text(index)))) {
        return declared.whole(1, 0, 255);
      }
    }
    return row.whole(index, 0, 255);
  }
}
