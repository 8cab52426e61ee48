package flatshade.web.stackmates.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.scene.Camera;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Theme.Hue;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole arena, turned as the view is, with whatever the player's team can see on it. */
public final class Radar {
  private static final int REDRAW_TICKS = 6;

  /** A pad this near its base needs no mark of its own. */
  private static final double YARD = 10;

  /** The dial is this many units across, with the arena's middle at 0. */
  private static final int DIAL = 200;

  private final Match match;
  private final Camera camera;
  private final @Nullable Team viewer;
  private final double middleX;
  private final double middleZ;
  private final double unitsPerCell;
  private final double sin;
  private final double cos;
  public final El dial;
  private final El ground;
  private final El floors;
  private final El walls;
  private final El frame;
  private final Pool<Blip> blips;
  private int revision = -1;
  private int drawnTick = Entity.NEVER;

  Radar(El view, Match match, Camera camera, @Nullable Team viewer) {
    this.match = match;
    this.camera = camera;
    this.viewer = viewer;
    Bounds bounds = match.arena.bounds();
    middleX = (bounds.west() + bounds.east()) / 2;
    middleZ = (bounds.south() + bounds.north()) / 2;
    unitsPerCell = DIAL / Numbers.length(bounds.width(), bounds.depth());
    sin = Angle.sin(camera.yaw());
    cos = Angle.cos(camera.yaw());
    dial = view.div("radar").attr("aria-hidden", "true");
    for (Hue hue : List.of(Hue.VOID, Hue.TILE, Hue.WALL)) {
      dial.style("--" + Ids.of(hue), Icon.css(match.arena.theme().colour(hue)));
    }
    ground = dial.svg("svg", "").attr("viewBox", "-100 -100 200 200");
    floors = ground.svg("path", "floors");
    walls = ground.svg("path", "walls");
    frame = dial.div("blip frame").variable("--cell", unitsPerCell);
    blips = new Pool<>(dial, "blip", element -> new Blip(element, new Icon(element, "")));
  }

  private record Blip(El element, Icon icon) {}

  void update(@Nullable Unit mine) {
    if (match.ticks - drawnTick < REDRAW_TICKS) {
      return;
    }
    drawnTick = match.ticks;
    if (revision != match.world().revision()) {
      revision = match.world().revision();
      drawGround();
    }
    place(frame, camera.focus().x, camera.focus().z);
    for (int i = 0; i < match.sites.size(); i++) {
      Site site = match.sites.get(i);
      if (site.kind != Site.Kind.DROP) {
        blip(site.x, site.z, "flag", site.owner, "site");
      } else if (site.owner == null) {
        blip(site.x, site.z, "crate", null, "site");
      }
    }
    for (int i = 0; i < match.structures.size(); i++) {
      Structure building = match.structures.get(i);
      String kind = Readings.secondsToRally(match, building) > 0 ? "rally" : "base";
      blip(building.x, building.z, "", building.team, building.wrecked ? "wreck" : kind);
    }
    showCrates();
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (isSeen(unit)) {
        blip(unit.x, unit.z, "", unit.team, unit == mine ? "me" : "unit");
      }
    }
    for (int i = 0; i < match.tokens.size(); i++) {
      blip(match.tokens.get(i).x, match.tokens.get(i).z, "star", null, "site");
    }
    blips.finish();
  }

  private boolean isSeen(Entity entity) {
    return viewer == null || viewer.out || match.sees(viewer, entity);
  }

  /**
   * Everyone is shown ingredients, ripening builds and thieving wildlife, but stacks must be seen.
   */
  private void showCrates() {
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      if (isSeen(stack)) {
        blip(stack.x, stack.z, "square", stack.team, "stack");
      }
    }
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      if (crate.ingredient != null && crate.state == Load.State.LOOSE) {
        blip(crate.x, crate.z, "square", null, "ingredient")
            .style("--flavour", Icon.colourOf(crate.ingredient));
      }
    }
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (match.isRipening(pad)) {
        blip(pad.x, pad.z, "ripe", null, "ripening");
      } else if (pad.team == null || pad.distanceTo(pad.team.home) > YARD) {
        blip(pad.x, pad.z, "heavy", pad.team, "site");
      }
    }
    for (int i = 0; i < match.fixtures.size(); i++) {
      Fixture bird = match.fixtures.get(i);
      if (bird.hauling) {
        blip(bird.x, bird.z, "bird", null, "site");
      }
    }
  }

  /** With no icon, the blip is its team's symbol. */
  private El blip(double x, double z, String icon, @Nullable Team team, String kind) {
    Blip blip = blips.next();
    blip.icon().draw(icon.isEmpty() && team != null ? team.colour().symbol() : icon);
    place(blip.element(), x, z).attr("data-kind", kind);
    return blip.element().attr("data-tint", team == null ? "none" : Icon.tintOf(team));
  }

  /** Moves an element of the dial to a place in the arena. */
  public El place(El element, double x, double z) {
    double east = (x - middleX) * unitsPerCell;
    double north = (z - middleZ) * unitsPerCell;
    element.variable("--x", Numbers.round(east * cos - north * sin));
    return element.variable("--y", Numbers.round(-east * sin - north * cos));
  }

  /** The place in the arena that lies so far across and down the dial, each from 0 to 1. */
  public Spot placeAt(double across, double down) {
    double right = (across - 0.5) * DIAL / unitsPerCell;
    double up = (0.5 - down) * DIAL / unitsPerCell;
    return new Spot(middleX + right * cos + up * sin, 0, middleZ + up * cos - right * sin);
  }

  private void drawGround() {
    StringBuilder low = new StringBuilder();
    StringBuilder high = new StringBuilder();
    double level = match.arena.homes().get(0).base().y() + 0.9;
    for (LiveItem live : match.world().present()) {
      if (live.visible() && live.item() instanceof Solid solid && solid.materials().get(0) != 0) {
        Point corner = live.position();
        int width = units(Point.inCells(solid.size().x()));
        StringBuilder path = Point.inCells(corner.y() + solid.size().y()) > level ? high : low;
        path.append('M').append(units(Point.inCells(corner.x()) - middleX));
        path.append(' ').append(units(middleZ - Point.inCells(corner.z())));
        path.append('h').append(width).append('v').append(-units(Point.inCells(solid.size().z())));
        path.append('h').append(-width).append('z');
      }
    }
    floors.attr("d", low.toString());
    walls.attr("d", high.toString());
    ground.variable("--turn", -camera.yaw());
  }

  private int units(double cells) {
    return Numbers.round(cells * unitsPerCell);
  }
}
