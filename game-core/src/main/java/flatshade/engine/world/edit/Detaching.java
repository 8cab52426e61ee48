package flatshade.engine.world.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Clauses.Clause;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.write.Quoting;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives one copy of a statement a statement of its own, so that it can be changed alone. The world
 * reads as it did. Each maker is dealt with in turn from the outermost: a piece that is placed
 * elsewhere too is written out again under a new name, and a {@code repeat} becomes placings.
 */
public final class Detaching {
  private static final int MOST_PLACINGS = 64;

  private Detaching() {}

  public static Revision detach(Plot plot, Thing thing) {
    int index = thing.indices().get(0);
    int depth = thing.chain().size();
    Revision revision = new Revision(plot, List.of());
    for (int level = 0; ; ) {
      // Objects keep their order and their depth, which is how this one is found again.
      List<Thing> chain = requireNonNull(revision.plot().object(index)).chain();
      Workpiece work = revision.plot().work();
      if (level == depth - 1) {
        return revision.select(List.of(chain.get(level)));
      } else if (work.copies(chain.get(level + 1).statement()) == 1) {
        level++;
      } else if (chain.get(level).keyword().equals("repeat")) {
        revision.apply(unrolled(work, chain.get(level)));
      } else {
        revision.apply(withOwnPiece(work, chain.get(level)));
      }
    }
  }

  private static Edit withOwnPiece(Workpiece work, Thing placing) {
    Manuscript manuscript = work.manuscript();
    Statement piece = work.piece(placing);
    Token oldName = piece.tokens().get(1);
    String name = Quoting.name(work.freshName(oldName.text()));
    String rest =
        manuscript
            .unindented(new Span(piece.start(), piece.end()))
            .substring(oldName.end() - piece.start());
    return new Edit(manuscript)
        .insertAfter(piece, "\npiece " + name + rest)
        .replace(placing.statement().tokens().get(1), name);
  }

  private static Edit unrolled(Workpiece work, Thing repeat) {
    Manuscript manuscript = work.manuscript();
    Statement statement = repeat.statement();
    Clauses clauses = repeat.clauses();
    int count = Numbers.round(repeat.source().values().get(1).value());
    if (count > MOST_PLACINGS) {
      throw new Refusal("Only a repeat of up to " + MOST_PLACINGS + " copies can be taken apart.");
    }
    String name = work.freshName(repeat.parts().get(0).keyword());
    String body = manuscript.unindented(Span.of(statement));
    body = body.substring(new Manuscript(body).statements().get(0).opener());
    Clause as = clauses.find("as");
    String counter = as == null ? "i" : statement.tokens().get(as.index() + 1).text();
    boolean counts = Names.fold(manuscript.text()).contains("$" + Names.fold(counter));
    List<String> placings = new ArrayList<>();
    Point at = Point.ZERO;
    for (int i = 0; i < count; i++) {
      int degrees = ((clauses.turns() * i) & 3) * Placement.QUARTER_TURN;
      placings.add(
          "place "
              + name
              + (at.equals(Point.ZERO) ? "" : " at " + Lengths.text(at))
              + (degrees == 0 ? "" : " turn " + degrees + words(manuscript, repeat, "around"))
              + words(manuscript, repeat, "named")
              + words(manuscript, repeat, "hidden")
              + (counts ? " with " + counter + "=" + i : ""));
      at = at.plus(clauses.point("by"));
    }
    String piece =
        "piece " + name + (counts ? " " + counter : "") + (body.startsWith(":") ? "" : " ") + body;
    return new Edit(manuscript)
        .insertBefore(manuscript.around(statement.start()).get(0), piece + "\n")
        .replace(statement, String.join("\n", placings));
  }

  /** One part of a statement as it is written, after a space; nothing if it has none. */
  private static String words(Manuscript manuscript, Thing thing, String part) {
    Clause clause = thing.clauses().find(part);
    List<Token> tokens = thing.statement().tokens();
    return clause == null
        ? ""
        : " "
            + manuscript.text(
                new Span(
                    tokens.get(clause.index()).start(),
                    tokens.get(clause.index() + clause.count()).end()));
  }
}
