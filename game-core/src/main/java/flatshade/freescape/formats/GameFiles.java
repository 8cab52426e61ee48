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
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.formats.media.Image;
import flatshade.freescape.formats.media.Media;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads the world out of a copy of one of the original games. */
public final class GameFiles {
  private GameFiles() {}

  /**
   * Every game in a file; or, if it is an archive with none, its world texts.
   *
   * @throws BadInput with what the file seems to be, if there are none
   */
  public static List<Found> find(byte[] file, String name, Function<Database, Edition> editions) {
    Shortlist shortlist = new Shortlist(editions);
    Message advice = Media.flatten(file, shortlist);
    List<Found> found = new ArrayList<>();
    for (Shortlist.Copy copy : shortlist.games()) {
      Edition edition = copy.edition();
      found.add(new Found(edition.title, copy.member(), () -> world(copy.database(), edition)));
    }
    for (Shortlist.Text text : found.isEmpty() ? shortlist.texts() : List.<Shortlist.Text>of()) {
      String title = text.member().isEmpty() ? name : text.member();
      Image bytes = text.bytes();
      found.add(new Found(title, "", () -> WorldText.parse(title, bytes.slice(0, bytes.size()))));
    }
    if (found.isEmpty()) {
      throw new BadInput(advice);
    }
    return found;
  }

  private static World world(Database database, Edition edition) {
    Hardware platform = Hardware.of(database);
    List<Row> rows = new ArrayList<>();
    rows.add(Row.of("platform", platform.key));
    rows.addAll(edition.worldRows());
    int missing = database.listedAreas() - database.areas().size();
    if (missing > 0) {
      rows.add(Row.of(Edition.LACKS, "areas", "" + missing, "" + database.listedAreas()));
    }
    if (database.unreadScripts() > 0) {
      rows.add(Row.of(Edition.LACKS, "scripts", "" + database.unreadScripts()));
    }
    World world =
        new World(
            edition.title,
            edition.rules,
            database.header(3),
            database.header(4),
            areas(database, edition, new Palettes(database, platform, edition.brightCga())),
            database.worldScripts(),
            edition.messages(),
            rows);
    if (missing > 0 && world.area(world.startArea()) == null) {
      throw new BadInput(
          Message.of("freescape.files.no-start", edition.title, missing, database.listedAreas()));
    }
    return world;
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
