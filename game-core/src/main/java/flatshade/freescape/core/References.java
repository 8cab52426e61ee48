package flatshade.freescape.core;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;

/** Finds what a row's value refers to, by name or by number. */
public final class References {
  private References() {}

  public static Area area(World world, Row row, int index) {
    Area area = world.areaNamed(row.text(index));
    if (area == null) {
      throw row.fault("there is no area \"" + row.text(index) + "\"");
    }
    return area;
  }

  /** Of a group, its first member. */
  static Item item(Area area, Row row, int index) {
    String wanted = row.text(index);
    double id = Numbers.parse(wanted);
    for (Item item : area.items()) {
      if (item.id() == id || Names.within(item.label().name(), wanted)) {
        return item;
      }
    }
    throw row.fault("there is no object \"" + wanted + "\" in " + area.name());
  }

  public static int bit(World world, Row row, int index) {
    return slot("bit", world, row, index);
  }

  public static int variable(World world, Row row, int index) {
    return slot("variable", world, row, index);
  }

  private static int slot(String kind, World world, Row row, int index) {
    for (Row declared : Row.all(world.rows(), kind)) {
      if (Names.same(declared.text(0), row.text(index))) {
        return declared.whole(1, 0, 255);
      }
    }
    if (Double.isNaN(Numbers.parse(row.text(index)))) {
      throw row.fault("there is no " + kind + " \"" + row.text(index) + "\"");
    }
    return row.whole(index, 0, 255);
  }
}
