package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Copying;
import flatshade.engine.world.edit.Detaching;
import flatshade.engine.world.edit.Painting;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.edit.Property;
import flatshade.engine.world.edit.Refusal;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Revision;
import flatshade.engine.world.edit.Sketchbook;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.edit.Wire;
import flatshade.stackmates.edit.Symmetry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The editor finds the parts of a statement by itself, so any text that loads must be one that it
 * can edit.
 */
class EditorFuzzTest {
  private static final String PHRASES =
      "$i|none|hidden|named|named at|at|from 1 1 1|to|size|id 7|turn 90|around 1 1|with|with a=1|colour|shade|shade shade"
          + "|faces|top|top red|facing|facing east|scale 2|towards up|tip 1 1|watching all|as n|by 1 0 0|repeat 2:|\"\"|1+1";

  private static final int EDITS = 4;

  @Test
  void everyToolGivesARevisionOrARefusal() {
    List<TextDamage> samples =
        Stream.of(
                Samples.SAMPLER_TEXT,
                Samples.ARENA_TEXT,
                Samples.template("puzzle"),
                Samples.template("mission"))
            .map(text -> new TextDamage(text, PHRASES))
            .toList();
    Fuzz.run("texts in the editor", 4, rng -> rng.pick(samples).next(rng), EditorFuzzTest::edit);
  }

  private static void edit(String text, Rng rng) {
    Sketchbook book = open(text);
    Wire.in(book.plot());
    Symmetry.of(book.plot());
    for (Thing thing : book.plot().things()) {
      assertThat(thing.title()).isNotNull();
      Property.of(book.plot(), thing).forEach(property -> property.meaning(0));
    }
    for (int i = 0; i < EDITS && !book.plot().things().isEmpty(); i++) {
      try {
        book.take(anyEdit(book, rng));
      } catch (Refusal refused) {
        assertThat(refused.getMessage()).hasSizeGreaterThan(15);
      }
    }
  }

  private static Sketchbook open(String text) {
    try {
      return new Sketchbook(text);
    } catch (Refusal refused) {
      throw new BadInput("It does not open. " + refused.getMessage());
    }
  }

  private static Revision anyEdit(Sketchbook book, Rng rng) {
    Plot plot = book.plot();
    Thing object = plot.object(rng.pick(rng.pick(plot.things()).indices()));
    Thing one = rng.chance(0.5) ? object : plot.handle(object);
    List<Thing> selection = List.of(one);
    Point step = Point.cells(1, 0, -1);
    return switch (rng.below(10)) {
      case 0 -> Reshaping.move(plot, selection, step).write();
      case 1 ->
          Reshaping.resize(plot, one, rng.pick(Direction.ALL), Point.CELL, Point.CELL).write();
      case 2 -> Reshaping.turn(plot, selection, Point.CELL);
      case 3 -> Painting.paint(plot, selection, rng.pick(plot.kit().swatches(plot)));
      case 4 ->
          Painting.paintFace(
              plot, object, rng.pick(Direction.ALL), rng.pick(plot.kit().swatches(plot)));
      case 5 -> Copying.copy(plot, selection, step);
      case 6 -> Copying.delete(plot, selection);
      case 7 -> Detaching.detach(plot, one);
      case 8 ->
          rng.pick(Property.of(plot, one)).set(0, rng.pick(List.of("2", "east", "at", "$x", "")));
      default ->
          rng.pick(plot.kit().fittings(plot))
              .use(
                  book.select(one)
                      .aim(Boxes.face(one.box(), Direction.UP), null, Direction.UP, object));
    };
  }
}
