package flatshade.web.freescape.menus;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Messages;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.driller.Driller;
import flatshade.freescape.games.driller.RigSite;
import flatshade.freescape.games.driller.Sector;
import flatshade.freescape.styles.modern.view.Atlas;
import flatshade.web.dom.El;
import flatshade.web.freescape.hud.Wording;
import flatshade.web.screens.Screen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sectors visited and how each stands, with a question mark for each that they lead to. */
final class MapScreen {
  private static final double AREA_CELLS = 127;

  private final Simulation simulation;
  private final Atlas atlas;
  private final List<Atlas.Place> known = new ArrayList<>();

  private MapScreen(Simulation simulation) {
    this.simulation = simulation;
    atlas = new Atlas(simulation.world());
    for (Atlas.Place place : atlas.places()) {
      if (isVisited(place) || isNextToVisited(place)) {
        known.add(place);
      }
    }
  }

  static void fill(Screen screen, Simulation simulation, Messages words) {
    MapScreen map = new MapScreen(simulation);
    map.draw(screen.body().div("chart").attr("role", "list"));
    screen.text(Wording.list(words.text(simulation.rules().goal()), map.report()));
    screen.primary("Close", screen::close);
  }

  private boolean isVisited(Atlas.Place place) {
    return simulation.travel().visited(place.area().id());
  }

  private boolean isNextToVisited(Atlas.Place place) {
    for (Atlas.Place other : atlas.places()) {
      if (isVisited(other) && isJoined(other, place)) {
        return true;
      }
    }
    return false;
  }

  private boolean isJoined(Atlas.Place from, Atlas.Place to) {
    return Math.abs(from.column() - to.column()) + Math.abs(from.row() - to.row()) == 1
        && atlas.leads(from, to);
  }

  private void draw(El chart) {
    int west = Integer.MAX_VALUE;
    int north = Integer.MAX_VALUE;
    for (Atlas.Place place : known) {
      west = Math.min(west, place.column());
      north = Math.min(north, place.row());
    }
    int columns = 1;
    int rows = 1;
    for (Atlas.Place place : known) {
      columns = Math.max(columns, place.column() - west + 1);
      rows = Math.max(rows, place.row() - north + 1);
      El square = chart.div("square").attr("role", "listitem");
      square.style("grid-area", (place.row() - north + 1) + "/" + (place.column() - west + 1));
      if (isVisited(place)) {
        drawVisited(square, place);
      } else {
        square.flag("unknown", true).text("?");
      }
    }
    chart.variable("--columns", columns).variable("--rows", rows);
  }

  private void drawVisited(El square, Atlas.Place place) {
    for (Atlas.Place other : known) {
      if (isJoined(place, other)) {
        El way = square.div("way").variable("--east", other.column() - place.column());
        way.variable("--south", other.row() - place.row());
      }
    }
    square.div("title").text(place.area().name());
    Sector sector = sector(place.area().id());
    if (sector != null) {
      square.flag("safe", sector.safe()).flag("weak", sector.hasRig() && !sector.safe());
      String rig = (sector.safe() ? "Safe " : "Only ") + sector.percent() + "%";
      square.div("state").text(sector.hasRig() ? rig : "No rig");
    }
    if (sector != null && sector.hasRig()) {
      Point corner = sector.rigCorner();
      double half = RigSite.WIDTH / 2.0;
      mark(square, "rig", Point.inCells(corner.x()) + half, Point.inCells(corner.z()) + half);
    }
    Atlas.Place here = atlas.placeOf(simulation.state().area().id());
    square.flag("here", here != null && here.area().id() == place.area().id());
    if (place.area().id() == simulation.state().area().id()) {
      Player player = simulation.player();
      El you = mark(square, "you", player.x(), player.z()).variable("--yaw", player.yaw());
      you.attr("role", "img").attr("aria-label", "You are here");
    }
  }

  private static El mark(El square, String kind, double x, double z) {
    return square
        .div("mark " + kind)
        .variable("--x", Numbers.clamp(x / AREA_CELLS, 0, 1))
        .variable("--z", Numbers.clamp(z / AREA_CELLS, 0, 1));
  }

  /** What the original's information screen said of the sector that the player is in. */
  private String report() {
    String name = "You are in " + simulation.travel().areaName();
    Sector sector = sector(simulation.state().area().id());
    if (sector == null || !sector.hasRig()) {
      return name;
    }
    int tapped = sector.cubicFeet() / 100 * sector.percent();
    return sector.percent() == 0
        ? name + ", where the rig found no gas"
        : name + ", where the rig taps " + tapped + " of " + sector.cubicFeet() + " cubic feet";
  }

  private @Nullable Sector sector(int areaId) {
    return simulation.rules() instanceof Driller driller ? driller.sector(areaId) : null;
  }
}
