package flatshade.engine.world.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Box;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Vocabulary;
import flatshade.engine.world.text.write.Quoting;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where new statements are written: in an area, or in a piece by way of one of its placings. It
 * takes the area's coordinates and gives the words for them there.
 *
 * @param team what stands for each copy's own number in the piece, such as {@code $team}; or
 *     nothing
 */
public record Site(Plot plot, @Nullable Thing placing, String team) {
  public static Site inArea(Plot plot) {
    return new Site(plot, null, "");
  }

  public Placement frame() {
    return placing == null ? Placement.NONE : placing.parts().get(0).frame();
  }

  /** {@code at X Y Z}. */
  public String at(Point point) {
    return "at " + Lengths.text(frame().inverse().apply(point));
  }

  /** {@code at X Y Z size W H D}. */
  public String box(Box box) {
    Box own = frame().inverse().apply(box);
    return "at " + Lengths.text(own.low()) + " size " + Lengths.text(own.size());
  }

  public String way(Direction direction) {
    return Vocabulary.word(frame().inverse().apply(direction));
  }

  /** The statement of an entrance whose cell has a point in the middle of its floor. */
  public String entrance(String name, Point foot, Direction facing) {
    Box cell = frame().inverse().apply(Boxes.standing(foot, Point.cells(1, 1, 1)));
    return "entrance " + name + " at " + Lengths.text(cell.low()) + " facing " + way(facing);
  }

  /** Makes a name that other areas, or the whole world, can tell from that of the other copies. */
  public String unique(String name) {
    return team.isEmpty() ? name : name + "-" + team;
  }

  /** Adds lines as the last of a stage, and selects what they make. */
  public Revision add(Revision revision, Edit edit, String lines) {
    Statement block = placing == null ? plot.statement() : plot.work().piece(placing);
    if (block == null) {
      edit.append("\narea " + Quoting.name(plot.area().name()) + Behaviours.block(lines));
    } else {
      edit.append(block, lines);
    }
    revision.apply(edit).selectNew(Collections.singletonList(placing));
    return revision;
  }

  /**
   * Adds the lines that a writer gives, which may declare what they need, and selects the first.
   */
  public Revision add(Function<Edit, String> writer) {
    Revision revision = new Revision(plot, List.of());
    Edit edit = revision.edit();
    List<Thing> made = add(revision, edit, writer.apply(edit)).selection();
    return revision.select(made.subList(0, Math.min(1, made.size())));
  }

  /** What a script here calls a thing, which is given a name if it has none. */
  String refer(Edit edit, Thing thing, List<String> taken) {
    String path =
        thing.writtenName().contains("$") && placing != null ? thing.writtenName() : thing.name();
    if (path.isEmpty()) {
      path = plot.work().freshName("gate", taken);
      taken.add(path);
      Property.giveName(edit, thing, path);
    }
    for (Thing maker = thing.maker();
        maker != null && !maker.equals(placing);
        maker = maker.maker()) {
      path = maker.name().isEmpty() ? path : maker.name() + "." + path;
    }
    return path.contains("$") ? path : Quoting.name(path);
  }
}
