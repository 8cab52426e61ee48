package flatshade.stackmates.edit;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Aim;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Fitting;
import flatshade.engine.world.edit.Fitting.Gesture;
import flatshade.engine.world.edit.Fitting.Shelf;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Refusal;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.content.TeamColour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The markers in the palette, and whose each one is. */
public final class TeamMarkers {
  private static final List<String> OF_TEAMS = List.of("base", "pad", "drop", "pen");
  private static final int ANY_NUMBER = Integer.MAX_VALUE;

  /**
   * A row of the palette.
   *
   * @param words what follows {@code marker}; {@code N} stands for a team and {@code NAME} for a
   *     new name
   * @param most how many a team, or the arena, can have. One more moves the nearest.
   */
  private record Kind(String words, String title, double width, int most, String hint) {
    String keyword() {
      return words.contains(" ") ? words.substring(0, words.indexOf(' ')) : words;
    }
  }

  private static final List<Kind> KINDS =
      List.of(
          new Kind("base N", "Base", 3, 1, "Where a team's units arrive. Every team needs one."),
          new Kind("pad N", "Pad", 2, 2, "Where a team stacks its crates."),
          new Kind(
              "drop N",
              "Home zone",
              2 * Arena.HOME_ZONE_RADIUS,
              ANY_NUMBER,
              "Where a team's own crates drop."),
          new Kind("pen N", "Pen", 4.4, 1, "A team's pen in Roundup, and its goal in Bomb Ball."),
          new Kind(
              "drop",
              "Rich zone",
              2 * Arena.RICH_ZONE_RADIUS,
              ANY_NUMBER,
              "A zone for all, where more and better crates drop."),
          new Kind("pad", "Shared pad", 2, 4, "A pad that anyone may build on."),
          new Kind("post", "Post", 4.4, ANY_NUMBER, "A post for teams to hold."),
          new Kind("ball", "Ball", 1, 1, "Where the bomb starts."),
          new Kind(
              "belt",
              "Belt",
              1,
              ANY_NUMBER,
              "Makes the box under it a conveyor, which runs the way that it faces."),
          new Kind(
              "spot NAME", "Spot", 4.4, ANY_NUMBER, "A place that a mission's rows can name."));

  private TeamMarkers() {}

  /** One for each kind of marker that an arena can have, and each of its fixtures. */
  static List<Fitting> fittings(List<FixtureKind> fixtures) {
    List<Kind> kinds = new ArrayList<>();
    for (String keyword : Arena.MARKERS) {
      int before = kinds.size();
      for (Kind kind : KINDS) {
        if (kind.keyword().equals(keyword)) {
          kinds.add(kind);
        }
      }
      if (kinds.size() == before && !keyword.equals("fixture")) {
        kinds.add(
            new Kind(keyword, ArenaKit.title(keyword), 1, ANY_NUMBER, "Click to put one down."));
      }
    }
    for (FixtureKind fixture : fixtures) {
      kinds.add(
          new Kind(
              "fixture " + fixture.id(),
              ArenaKit.title(fixture.id()),
              1,
              ANY_NUMBER,
              "It belongs to no team, breaks when it is hit, and comes back."));
    }
    List<Fitting> fittings = new ArrayList<>();
    for (Kind kind : kinds) {
      int width = Numbers.round(kind.width * Point.CELL / 2) * 2;
      fittings.add(
          new Fitting(
              "marker " + kind.words,
              Shelf.MARKERS,
              kind.title,
              kind.hint,
              "",
              Gesture.CLICK,
              aim -> Boxes.standing(aim.ground(), new Point(width, 0, width)),
              (aim, box) -> put(aim, box, kind)));
    }
    return fittings;
  }

  private static Revision put(Aim aim, Box box, Kind kind) {
    Plot plot = aim.plot();
    Point at = Boxes.foot(box);
    if (plot.probe().floor(at, 0) == null) {
      throw new Refusal("A marker needs ground under it.");
    }
    boolean owned = kind.words.endsWith(" N");
    Site shared = aim.site(box);
    boolean single =
        kind.words.endsWith("NAME") || (owned ? shared.team().isEmpty() : kind.most == 1);
    Site site = single ? Site.inArea(plot) : shared;
    int team = owned ? teamFor(aim, site, kind) : 0;
    List<Thing> others = find(plot, kind.keyword(), team);
    if (others.size() >= kind.most) {
      others.sort(Comparator.comparingDouble(other -> Boxes.distance(other.box().low(), at)));
      return Reshaping.move(plot, others.subList(0, 1), at.minus(others.get(0).box().low()))
          .write()
          .tell("There can be no more of these, so the nearest has moved here.");
    }
    String words =
        owned
            ? kind.keyword() + " " + (single ? Integer.toString(team) : site.team())
            : kind.words.replace("NAME", plot.work().freshName("spot"));
    Direction facing =
        kind.keyword().equals("base") ? towards(at, Boxes.middle(plot.bounds())) : aim.ahead();
    boolean faces = List.of("base", "belt").contains(kind.keyword());
    return site.add(
        edit ->
            "marker " + words + " " + site.at(at) + (faces ? " facing " + site.way(facing) : ""));
  }

  /**
   * With no team chosen, a base on its own starts the next team, and all else goes to the nearest.
   */
  private static int teamFor(Aim aim, Site site, Kind kind) {
    if (aim.options().team() > 0) {
      return aim.options().team();
    }
    for (int team = 1;
        team <= TeamColour.ALL.size() && site.placing() == null && kind.keyword().equals("base");
        team++) {
      if (find(aim.plot(), "base", team).isEmpty()) {
        return team;
      }
    }
    return nearestTeam(aim.plot(), aim.at());
  }

  private static List<Thing> find(Plot plot, String keyword, int team) {
    List<Thing> found = new ArrayList<>();
    for (Thing thing : plot.things()) {
      if (thing.item() instanceof Marker marker
          && marker.kind().keyword().equals(keyword)
          && teamOf(marker) == team) {
        found.add(thing);
      }
    }
    return found;
  }

  private static Direction towards(Point from, Point to) {
    Point gap = to.minus(from);
    int axis = Math.abs(gap.x()) >= Math.abs(gap.z()) ? 0 : 2;
    return Direction.of(axis, gap.on(axis) >= 0);
  }

  /** From 1; 0 for anything that is not a team's marker. */
  public static int teamOf(@Nullable Item item) {
    if (item instanceof Marker marker
        && OF_TEAMS.contains(marker.kind().keyword())
        && !marker.kind().values().isEmpty()) {
      int team = Numbers.floor(Numbers.parse(marker.kind().text(0)));
      return team > 0 && team <= TeamColour.ALL.size() ? team : 0;
    }
    return 0;
  }

  /** The team of the first marker that a placing makes. */
  static int teamWithin(Plot plot, Thing placing) {
    for (int index : placing.indices()) {
      if (teamOf(plot.items().get(index)) > 0) {
        return teamOf(plot.items().get(index));
      }
    }
    return 0;
  }

  /** The team whose base is nearest to a point; the first, if none has one. */
  static int nearestTeam(Plot plot, Point point) {
    int nearest = 1;
    double least = Double.MAX_VALUE;
    for (Item item : plot.items()) {
      double distance = Boxes.distance(item.position(), point);
      if (item instanceof Marker marker
          && marker.kind().keyword().equals("base")
          && teamOf(item) > 0
          && distance < least) {
        least = distance;
        nearest = teamOf(item);
      }
    }
    return nearest;
  }
}
