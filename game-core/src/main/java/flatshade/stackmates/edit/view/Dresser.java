package flatshade.stackmates.edit.view;

import flatshade.engine.BadInput;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.syntax.Box;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.edit.TeamMarkers;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.scenery.Dressing;
import flatshade.stackmates.present.scenery.Dressing.Dress;
import flatshade.stackmates.present.stage.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The meshes for an arena's items in one theme. It keeps them, so that after an edit few are built.
 */
final class Dresser {
  private static final float HOME_ZONE = (float) Arena.HOME_ZONE_RADIUS;
  private static final float RICH_ZONE = (float) Arena.RICH_ZONE_RADIUS;
  private static final float ROOF = 3.02f;
  private static final float ABOVE_GROUND = 0.01f;

  /** A mesh and where it stands. */
  record Shown(Model model, Livery livery, Pose pose, float floor) {
    Mesh mesh() {
      return model.mesh(livery);
    }
  }

  /** All that a solid's mesh depends on. */
  private record Cut(Shape shape, Point size, String look, List<Integer> colours) {}

  final Theme theme;
  final Models models;
  private final Dressing dressing;
  private final Map<Object, Model> made = new HashMap<>();

  Dresser(Theme theme) {
    this.theme = theme;
    models = new Models(theme);
    dressing = new Dressing(theme, models);
  }

  /** Nothing for an item that the game would refuse, which the findings report. */
  List<Shown> dress(Item item, Palette palette, List<FixtureKind> fixtures) {
    try {
      if (item instanceof Solid solid && Dressing.material(solid) != 0) {
        return List.of(solid(solid, palette));
      } else if (item instanceof Prop prop) {
        return List.of(
            shown(dressing.prop(prop), List.of(prop.model().keyword(), prop.model().values())));
      }
      return item instanceof Marker marker ? marker(marker, fixtures) : List.of();
    } catch (BadInput mistaken) {
      return List.of();
    }
  }

  private Shown solid(Solid solid, Palette palette) {
    List<Integer> colours = new ArrayList<>();
    solid
        .materials()
        .forEach(material -> colours.add(material == 0 ? -1 : palette.colour(material)));
    String look = Dressing.look(solid, palette);
    return shown(
        dressing.solid(solid, palette, look), new Cut(solid.shape(), solid.size(), look, colours));
  }

  private Shown shown(Dress dress, Object key) {
    Pose pose =
        new Pose().at(dress.x(), dress.y(), dress.z()).yaw(dress.yaw()).scale(dress.scale());
    return new Shown(
        made.computeIfAbsent(key, unused -> dress.model()), Livery.NEUTRAL, pose, dress.y());
  }

  private List<Shown> marker(Marker marker, List<FixtureKind> fixtures) {
    Row kind = marker.kind();
    return switch (kind.keyword()) {
      case "base" ->
          List.of(part(marker, "building-depot", 0, 1), part(marker, "roof-badge", ROOF, 1));
      case "pad" ->
          List.of(
              part(marker, "apron", 0, 1),
              part(marker, "pad", Stage.PAD_HEIGHT, 1),
              part(marker, "pad-lights", Stage.PAD_HEIGHT, 1));
      case "drop" ->
          List.of(
              part(
                  marker,
                  "site-drop",
                  ABOVE_GROUND,
                  kind.values().isEmpty() ? RICH_ZONE : HOME_ZONE));
      case "pen" -> List.of(part(marker, "site-pen", 2 * ABOVE_GROUND, HOME_ZONE));
      case "post" ->
          List.of(
              part(marker, "site-post", 3 * ABOVE_GROUND, HOME_ZONE),
              part(marker, "post-pole", 0, 1));
      case "spot" ->
          List.of(
              part(
                  marker,
                  "site-spot",
                  4 * ABOVE_GROUND,
                  kind.values().size() > 1 ? (float) kind.number(1) : HOME_ZONE));
      case "ball" -> List.of(part(marker, "bomb", 0, 1));
      case "belt" -> List.of(part(marker, "belt-arrow", 5 * ABOVE_GROUND, 1));
      case "fixture" ->
          List.of(
              new Shown(
                  models.get(Ids.read(kind, 0, fixtures).model(), "", "orange"),
                  Livery.NEUTRAL,
                  pose(marker, 0),
                  0));
      default -> List.of();
    };
  }

  private Shown part(Marker marker, String model, float lift, float radius) {
    int team = TeamMarkers.teamOf(marker);
    Livery livery = team == 0 ? Livery.NEUTRAL : Livery.of(TeamColour.ALL.get(team - 1));
    return new Shown(
        models.get(model),
        livery,
        pose(marker, lift).scale(radius, 1, radius),
        Block.cells(marker.position().y()));
  }

  /** Only bases and belts face any way. The rest show their fronts to the south, as in a match. */
  private static Pose pose(Marker marker, float lift) {
    Point at = marker.position();
    boolean faces = List.of("base", "belt").contains(marker.kind().keyword());
    return new Pose()
        .at(Block.cells(at.x()), Block.cells(at.y()) + lift, Block.cells(at.z()))
        .yaw(faces ? marker.yaw() : 180);
  }

  /** The box round some meshes. */
  static Box extent(List<Shown> parts) {
    List<Point> corners = new ArrayList<>();
    Vec3 middle = new Vec3();
    Vec3 half = new Vec3();
    for (Shown part : parts) {
      part.pose.place(part.mesh().bounds(), middle);
      part.pose.enclose(part.mesh().half(), half);
      corners.add(point(middle.add(half, -1)));
      corners.add(point(middle.add(half, 2)));
    }
    return Box.around(corners);
  }

  private static Point point(Vec3 cells) {
    return Point.nearest(cells.x, cells.y, cells.z);
  }
}
