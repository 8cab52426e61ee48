package flatshade.web.freescape.menus;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Messages;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.games.driller.Sector;
import flatshade.freescape.map.Atlas;
import flatshade.freescape.map.Place;
import flatshade.web.dom.El;
import flatshade.web.freescape.hud.Wording;
import flatshade.web.screens.Screen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The places visited and the ways between them, a floor at a time, and how each sector stands. */
final class MapScreen {
  private static final double AREA_CELLS = 127;

  private final Simulation simulation;
  private final Messages words;
  private final Atlas atlas;
  private final El chart;
  private final El key;
  private @Nullable El current;

  private MapScreen(Screen screen, Simulation simulation, Messages words) {
    this.simulation = simulation;
    this.words = words;
    atlas = new Atlas(simulation);
    List<Integer> floors = atlas.floors();
    Place here = atlas.here();
    int floor = here == null ? 0 : here.floor();
    El stepper = null;
    if (floors.size() > 1) {
      List<String> names = new ArrayList<>();
      for (int each : floors) {
        String side = each > 0 ? "freescape.map.above" : "freescape.map.below";
        names.add(words.text(each == 0 ? "freescape.map.start" : side, Math.abs(each)));
      }
      stepper =
          screen.amount(
              words.text("freescape.map.floor"),
              names,
              floors.indexOf(floor),
              index -> draw(floors.get(index)));
    }
    chart = screen.body().div("chart").attr("role", "list");
    key = screen.text("").flag("key-to-map", true);
    screen.text(Wording.list(words.text(simulation.rules().goal()), report()));
    draw(floor);
    screen.primary(words.text("freescape.map.close"), screen::close);
    if (stepper != null) {
      screen.startAt(stepper);
    }
  }

  static void fill(Screen screen, Simulation simulation, Messages words) {
    new MapScreen(screen, simulation, words).showPlayer();
  }

  /** A map too large for its screen scrolls. */
  private void showPlayer() {
    if (current != null) {
      HTMLElement frame = chart.node();
      HTMLElement square = current.node();
      frame.setScrollLeft(
          square.getOffsetLeft() + (square.getOffsetWidth() - frame.getClientWidth()) / 2);
      frame.setScrollTop(
          square.getOffsetTop() + (square.getOffsetHeight() - frame.getClientHeight()) / 2);
    }
  }

  private void draw(int floor) {
    List<Place> shown = new ArrayList<>(atlas.places());
    shown.removeIf(place -> place.floor() != floor);
    int west = Integer.MAX_VALUE;
    int north = Integer.MAX_VALUE;
    for (Place place : shown) {
      west = Math.min(west, place.column());
      north = Math.min(north, place.row());
    }
    int columns = 1;
    int rows = 1;
    boolean tags = false;
    boolean doors = false;
    chart.clear();
    for (Place place : shown) {
      columns = Math.max(columns, place.column() - west + 1);
      rows = Math.max(rows, place.row() - north + 1);
      El square = chart.div("square").attr("role", "listitem");
      square.style("grid-area", (place.row() - north + 1) + "/" + (place.column() - west + 1));
      describe(square, place);
      tags |= drawExits(square, place);
      doors |= !place.untried().isEmpty();
    }
    chart.variable("--columns", columns).variable("--rows", rows);
    key.show(tags || doors)
        .text(
            Wording.list(
                tags ? words.text("freescape.map.key.tags") : "",
                doors ? words.text("freescape.map.key.door") : ""));
  }

  private void describe(El square, Place place) {
    square.div("title").text(name(place.area()));
    for (Area interior : place.interiors()) {
      boolean inside = interior.id() == simulation.state().area().id();
      square.div("interior").flag("here", inside).text(name(interior));
    }
    Sector sector = sector(place.area().id());
    if (sector != null) {
      square.flag("safe", sector.safe()).flag("weak", sector.hasRig() && !sector.safe());
      String rig = sector.safe() ? "freescape.map.safe" : "freescape.map.weak";
      square
          .div("state")
          .text(words.text(sector.hasRig() ? rig : "freescape.map.no-rig", sector.percent()));
    }
    if (sector != null && sector.hasRig()) {
      Point corner = sector.rigCorner();
      double half = RigSite.WIDTH / 2.0;
      mark(square, "rig", Point.inCells(corner.x()) + half, Point.inCells(corner.z()) + half);
    }
    for (Point door : place.untried()) {
      El mark = mark(square, "untried", Point.inCells(door.x()), Point.inCells(door.z()));
      label(mark.text("?"), words.text("freescape.map.untried"));
    }
    if (place.equals(atlas.here())) {
      current = square.flag("here", true);
      Player player = simulation.player();
      if (place.area().id() == simulation.state().area().id()) {
        El you = mark(square, "you", player.x(), player.z()).variable("--yaw", player.yaw());
        label(you, words.text("freescape.map.you"));
      }
    }
  }

  /** Says whether any is shown by a number. */
  private boolean drawExits(El square, Place place) {
    El[] sides = new El[Direction.ALL.size()];
    boolean tags = false;
    for (Place.Exit exit : place.exits()) {
      Place to = exit.to();
      El drawn;
      if (exit.tag() == 0) {
        drawn = square.div("way").flag("carried", exit.way() == null);
        drawn.variable("--east", to.column() - place.column());
        drawn.variable("--south", to.row() - place.row());
      } else {
        String slope = to.floor() > place.floor() ? "▲" : to.floor() < place.floor() ? "▼" : "";
        drawn = side(square, sides, exit.way()).div("tag").text(slope + exit.tag());
        tags = true;
      }
      label(drawn, words.text("freescape.map.leads", name(to.area())));
    }
    if (place.continues(1)) {
      label(side(square, sides, null).div("tag").text("▲"), words.text("freescape.map.goes-up"));
    }
    if (place.continues(-1)) {
      label(side(square, sides, null).div("tag").text("▼"), words.text("freescape.map.goes-down"));
    }
    return tags;
  }

  /** Tags lie along the side that they leave by; those with no side go inside the square. */
  private static El side(El square, El[] sides, @Nullable Direction way) {
    boolean inside = way == null || way.axis() == 1;
    int index =
        way == null || inside ? Direction.ALL.indexOf(Direction.UP) : Direction.ALL.indexOf(way);
    if (sides[index] == null) {
      sides[index] = square.div("tags").flag("outside", !inside);
      if (way != null && !inside) {
        sides[index].variable("--east", way.axis() == 0 ? way.sign() : 0);
        sides[index].variable("--south", way.axis() == 2 ? -way.sign() : 0);
        sides[index].flag("upright", way.axis() == 0);
      }
    }
    return sides[index];
  }

  private String name(Area area) {
    return area.name().isEmpty()
        ? words.text("freescape.map.unnamed", area.id())
        : words.sentence(area.name());
  }

  private static void label(El mark, String text) {
    mark.attr("role", "img").attr("aria-label", text).attr("title", text);
  }

  private static El mark(El square, String kind, double x, double z) {
    return square
        .div("mark")
        .flag(kind, true)
        .variable("--x", Numbers.clamp(x / AREA_CELLS, 0, 1))
        .variable("--z", Numbers.clamp(z / AREA_CELLS, 0, 1));
  }

  /** What the original's information screen said of the sector that the player is in. */
  private String report() {
    String name = name(simulation.state().area());
    Sector sector = sector(simulation.state().area().id());
    if (sector == null || !sector.hasRig()) {
      return words.text("freescape.map.in", name);
    }
    int tapped = sector.cubicFeet() / 100 * sector.percent();
    return sector.percent() == 0
        ? words.text("freescape.map.dry", name)
        : words.text("freescape.map.tapped", name, tapped, sector.cubicFeet());
  }

  private @Nullable Sector sector(int areaId) {
    return simulation.rules() instanceof Driller driller ? driller.sector(areaId) : null;
  }
}
