package flatshade.freescape.formats;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.formats.media.Media;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the world out of a copy of one of the original games. */
public final class GameFiles {
  private GameFiles() {}

  public static World read(byte[] file, Function<Database, Edition> editions) {
    Search search = new Search();
    Message advice = Media.flatten(file, search::offer);
    Database database = search.best();
    if (database == null) {
      throw new BadInput(advice);
    }
    return world(database, editions.apply(database));
  }

  private static World world(Database database, Edition edition) {
    Platform platform = Platform.of(database);
    List<Row> rows = new ArrayList<>();
    rows.add(Row.of("platform", platform.key));
    rows.addAll(edition.worldRows());
    return new World(
        edition.title,
        edition.rules,
        database.header(3),
        database.header(4),
        areas(database, edition, new Palettes(database, platform, edition.brightCga())),
        database.worldScripts(),
        edition.messages(),
        rows);
  }

  private static List<Area> areas(Database database, Edition edition, Palettes palettes) {
    List<Area> areas = new ArrayList<>();
    boolean[] taken = new boolean[256];
    for (int area : database.areas()) {
      int id = database.areaId(area);
      // Nothing could reach a second area with the same id.
      if (!taken[id]) {
        taken[id] = true;
        areas.add(
            new Area(
                new Label(id, edition.areaName(area), Origin.NONE),
                Math.max(1, database.image().at(area + 5)),
                palettes.of(area),
                edition.items(area),
                database.areaScripts(area),
                edition.areaRows(area)));
      }
    }
    List<Item> outside = edition.outsideItems();
    if (!outside.isEmpty() && !taken[Area.SHARED]) {
      Palette palette = areas.get(0).palette();
      List<Row> rows = List.of(Row.of("outside-table"));
      areas.add(new Area(Label.of(Area.SHARED), 1, palette, outside, List.of(), rows));
    }
    return areas;
  }
}
