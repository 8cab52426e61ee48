package flatshade.stackmates.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Behaviours;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Copying;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.edit.Painting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Refusal;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Site;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.edit.Swatch;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.write.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A piece that is placed once for each team, turned about one point. Whatever is written in it,
 * every team has.
 *
 * @param placings from the first that is written, clockwise
 * @param parameter the one that holds a copy's team; nothing if there is none
 */
public record Symmetry(Plot plot, List<Thing> placings, Point pivot, String parameter) {
  /** The area's, if it has one. */
  public static @Nullable Symmetry of(Plot plot) {
    Map<Integer, List<Thing>> byPiece = new LinkedHashMap<>();
    for (Thing thing : plot.things()) {
      if (thing.maker() == null
          && thing.keyword().equals("place")
          && TeamMarkers.teamWithin(plot, thing) > 0) {
        byPiece
            .computeIfAbsent(plot.work().piece(thing).start(), piece -> new ArrayList<>())
            .add(thing);
      }
    }
    for (List<Thing> placings : byPiece.values()) {
      Symmetry found =
          placings.size() == 2 || placings.size() == 4 ? turning(plot, placings) : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Symmetry turning(Plot plot, List<Thing> placings) {
    Placement first = frame(plot, placings.get(0));
    List<Thing> ordered = new ArrayList<>(placings);
    ordered.sort(Comparator.comparingInt(each -> (frame(plot, each).turns() - first.turns()) & 3));
    Point twice = frame(plot, ordered.get(ordered.size() / 2)).containing(first.inverse()).offset();
    Point pivot = new Point(twice.x() / 2, 0, twice.z() / 2);
    for (int i = 0; i < ordered.size(); i++) {
      Placement expected =
          Placement.around(pivot, i * 4 / ordered.size(), Point.ZERO).containing(first);
      if (!expected.equals(frame(plot, ordered.get(i)))) {
        return null;
      }
    }
    return new Symmetry(plot, ordered, pivot, teamParameter(plot, ordered));
  }

  private static Placement frame(Plot plot, Thing placing) {
    return new Site(plot, placing, "").frame();
  }

  private static String teamParameter(Plot plot, List<Thing> placings) {
    for (String name : arguments(placings.get(0)).keySet()) {
      boolean numbersAll = true;
      for (Thing placing : placings) {
        numbersAll &=
            Integer.toString(TeamMarkers.teamWithin(plot, placing))
                .equals(arguments(placing).get(name));
      }
      if (numbersAll) {
        return name;
      }
    }
    return "";
  }

  /** As they are written. */
  private static Map<String, String> arguments(Thing placing) {
    Map<String, String> arguments = new LinkedHashMap<>();
    List<Token> tokens = placing.statement().tokens();
    for (int i = 2; i < tokens.size() - 1; i++) {
      if (tokens.get(i).keyword().equals("=")) {
        Token value = tokens.get(i + 1);
        arguments.put(
            tokens.get(i - 1).name(), value.quoted() ? Quoting.text(value.text()) : value.text());
      }
    }
    return arguments;
  }

  public int teams() {
    return placings.size();
  }

  /** Where something would stand in each copy, its own place first. */
  public List<Box> images(Box box) {
    List<Box> images = new ArrayList<>();
    for (int i = 0; i < teams(); i++) {
      images.add(Placement.around(pivot, i * 4 / teams(), Point.ZERO).apply(box));
    }
    return images;
  }

  /**
   * The piece, by way of a team's copy. What would lie on its own image is written once, in the
   * area.
   */
  Site site(Box box, int team) {
    Thing copy = placings.get(0);
    for (Thing placing : placings) {
      copy = TeamMarkers.teamWithin(plot, placing) == team ? placing : copy;
    }
    return images(box).get(1).equals(box)
        ? Site.inArea(plot)
        : new Site(plot, copy, parameter.isEmpty() ? "" : "$" + parameter);
  }

  /** Whether a thing is written in the area alone, and is not in the middle. */
  public boolean lacks(Thing thing) {
    return thing.maker() == null
        && !placings.contains(thing)
        && !images(thing.box()).get(teams() / 2).equals(thing.box());
  }

  /** Gives every team what only one has. */
  public Revision share(List<Thing> things) {
    Box box = Boxes.around(things);
    return Copying.moveInto(
        site(things.get(0).box(), TeamMarkers.nearestTeam(plot, Boxes.foot(box))), things);
  }

  /** Makes the arena one for two or four teams, each with the first team's side. */
  public static Revision set(Plot plot, int teams) {
    Revision revision = new Revision(plot, List.of());
    if (of(plot) == null) {
      revision.apply(gathered(plot));
    }
    Symmetry now = requireNonNull(of(revision.plot()));
    Edit edit = revision.edit();
    if (now.teams() < teams) {
      now.addTwo(edit);
    }
    for (int i = 1; i < now.teams() && now.teams() > teams; i += 2) {
      edit.remove(now.placings.get(i).statement());
    }
    return revision.apply(edit);
  }

  /** Writes team 1's markers as a piece, and places it twice instead of every team's own. */
  private static Edit gathered(Plot plot) {
    Manuscript manuscript = plot.work().manuscript();
    Edit edit = new Edit(manuscript);
    List<String> lines = new ArrayList<>();
    for (Thing thing : plot.things()) {
      int team = TeamMarkers.teamOf(thing.item());
      if (team > 0 && thing.maker() != null) {
        throw new Refusal("The teams' markers are in pieces that are not turned about one point.");
      } else if (team > 0) {
        edit.remove(thing.statement());
      }
      if (team == 1) {
        Token number = thing.statement().tokens().get(2);
        lines.add(
            manuscript.text(new Span(thing.statement().start(), number.start()))
                + "$team"
                + manuscript.text(new Span(number.end(), thing.statement().end())));
      }
    }
    Statement area = plot.statement();
    if (lines.isEmpty() || area == null) {
      throw new Refusal(
          "Place team 1's base first. Its markers become the side that every team gets.");
    }
    String name = plot.work().freshName("side");
    Point middle = Boxes.middle(plot.bounds());
    String around =
        middle.x() == 0 && middle.z() == 0
            ? ""
            : " around " + Lengths.text(middle.x()) + " " + Lengths.text(middle.z());
    return edit.insertBefore(
            area, "piece " + name + " team" + Behaviours.block(String.join("\n", lines)) + "\n")
        .append(
            area,
            "place "
                + name
                + " with team=1\nplace "
                + name
                + " turn 180"
                + around
                + " with team=2");
  }

  private void addTwo(Edit edit) {
    if (parameter.isEmpty()) {
      throw new Refusal("The piece needs a parameter for its team, as in: marker base $team.");
    }
    Placement quarter = Placement.around(pivot, 1, Point.ZERO);
    List<String> lines = new ArrayList<>();
    int last = 0;
    for (Thing placing : placings) {
      Placement frame = quarter.containing(frame(plot, placing));
      StringBuilder line =
          new StringBuilder("place " + Quoting.name(placing.source().values().get(1).text()));
      line.append(frame.offset().equals(Point.ZERO) ? "" : " at " + Lengths.text(frame.offset()));
      line.append(" turn ").append(frame.turns() * Placement.QUARTER_TURN).append(" with");
      Map<String, String> arguments = arguments(placing);
      arguments.put(parameter, Integer.toString(teams() + lines.size() + 1));
      arguments.forEach((name, value) -> line.append(' ').append(name).append('=').append(value));
      lines.add(line.toString());
      last = Math.max(last, placing.statement().start());
    }
    for (Thing thing : plot.things()) {
      addWings(thing, quarter, lines);
    }
    edit.insertAfter(plot.at(last).get(0).statement(), String.join("\n", lines));
  }

  /** A long floor in the middle gains two more ends, or the new teams would stand in the sea. */
  private void addWings(Thing thing, Placement quarter, List<String> lines) {
    Box floor = thing.box();
    Point size = floor.size();
    if (thing.maker() != null
        || lacks(thing)
        || size.x() == size.z()
        || floor.high().y() != 0
        || !(thing.item() instanceof Solid solid && solid.shape() instanceof Shape.Cuboid)) {
      return;
    }
    Swatch paint = Painting.pick(plot, thing, Direction.UP, solid.materials().get(0));
    int axis = size.x() < size.z() ? 0 : 2;
    Box turned = quarter.apply(floor);
    for (Box wing : images(new Box(turned.low(), turned.high().with(axis, floor.low().on(axis))))) {
      lines.add(
          "box " + Site.inArea(plot).box(wing) + (paint == null ? "" : " colour " + paint.word()));
    }
  }
}
