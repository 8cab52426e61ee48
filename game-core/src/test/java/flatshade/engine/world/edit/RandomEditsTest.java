package flatshade.engine.world.edit;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every tool, used at random on real worlds and on one that is laid out as badly as can be. */
class RandomEditsTest {
  private static final int STEPS = Integer.getInteger("flatshade.edit.steps", 80);

  private static final String UNTIDY =
      """
      # comment 1
      FLATSHADE 1; rules plain
      let w=4 // comment 2
      piece Post h=2: BOX top AT 0, 0, 0 SIZE 1 $h*2 1 Shade Red // comment 3
      piece fence { repeat 3 as n by 2 0 0: repeat 2 by 0 0 3: place post with h=$n+1 }
      area "The Yard" {
      \tbox from 100 1 100 to 0 0 0 colour #445566 ; entrance at 50 1 50 facing 90
      \t// comment 4
      \tplace fence at 10 1 10 turn 270; place fence named far turn 90 around 40 40 # comment 5
      \tpyramid "old roof" at 20 1 \\
      \t  60 size $w 3 (6-1)/2 tip 1 2 faces red blue shade green pink none white
      \trepeat 4 turn 90 around 50 50 { rectangle at 30 1 30 size 3 4 0 south black; ramp at 35 1 35 size 2 1 4 towards north }
      \tpolygon corners 1 1 1, 5 1 1, 5 4 1 colour cyan
      \tline from 3 1 3 to 9 5 3
      \tsensor eye at 9 9 9 watching north up colour red { on shot: hide "old roof" } } // comment 6"""
          .replace("\n", "\r\n");

  private Random random;
  private Sketchbook book;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "untidy",
        "templates/arena",
        "templates/mission",
        "templates/puzzle",
        "stackmates/arenas/harbour",
        "stackmates/arenas/gulch"
      })
  void undoingEveryEditGivesTheFirstBytesAndRedoingThemTheLast(String name) {
    random = new Random(name.hashCode());
    book = name.equals("untidy") ? new Sketchbook(UNTIDY) : Sketchbook.bundled(name);
    String first = book.text();
    List<List<Change>> redo = new ArrayList<>();
    List<List<Change>> undo = new ArrayList<>();
    for (int step = 0; step < STEPS; step++) {
      try {
        Revision revision = anyEdit();
        undo.add(0, Change.undoing(revision.changes(), book.text()));
        redo.add(revision.changes());
        book.take(revision);
      } catch (Refusal refused) {
        assertThat(refused).as(book.text()).hasMessageNotContaining("Line");
      }
    }
    assertThat(redo).hasSizeGreaterThan(STEPS / 2);
    assertThat(comments(book.text())).containsAll(comments(first));
    assertThat(replay(undo, book.text())).isEqualTo(first);
    assertThat(replay(redo, first)).isEqualTo(book.text());
  }

  private static String replay(List<List<Change>> steps, String start) {
    String text = start;
    for (List<Change> changes : steps) {
      text = Change.apply(changes, text);
    }
    return text;
  }

  private static List<String> comments(String text) {
    return Pattern.compile("(//|# ).*")
        .matcher(text)
        .results()
        .map(found -> found.group())
        .toList();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Revision anyEdit() {
    Plot plot =
        random.nextInt(10) == 0
            ? book.show("" + any(book.plot().world().areas()).id()).plot()
            : book.plot();
    List<Thing> things =
        plot.things().stream().filter(each -> !each.keyword().equals("repeat")).toList();
    if (things.isEmpty()) {
      return anyFitting();
    }
    Thing one = any(things);
    List<Thing> some = random.nextBoolean() ? List.of(one) : List.of(one, any(things), any(things));
    Point step = Point.cells(random.nextInt(5) - 2, random.nextInt(2), random.nextInt(5) - 2);
    return switch (random.nextInt(11)) {
      case 0 -> asPreviewed(Reshaping.move(plot, some, step));
      case 1 ->
          asPreviewed(Reshaping.resize(plot, one, any(Direction.ALL), 16 * random.nextInt(9), 16));
      case 2 -> turned(one);
      case 3 -> Painting.paint(plot, some, any(plot.kit().swatches(plot)));
      case 4 -> Copying.copy(plot, List.of(plot.handle(plot.object(one.indices().get(0)))), step);
      case 5 ->
          unlessNeeded(() -> Copying.delete(plot, List.of(plot.object(one.indices().get(0)))));
      case 6 -> detached(one);
      case 7 ->
          unlessNeeded(
              () -> any(Property.of(plot, one)).set(0, any(List.of("2", "east", "odd-name", ""))));
      case 8 ->
          unlessNeeded(
              () ->
                  Painting.paintFace(
                      plot, one, any(Direction.ALL), Swatch.of(random.nextInt(4) * 0x333333)));
      default -> anyFitting();
    };
  }

  /** These may rightly be refused for what they would break. */
  private static Revision unlessNeeded(Supplier<Revision> edit) {
    try {
      return edit.get();
    } catch (Refusal refused) {
      throw new Refusal("needed");
    }
  }

  private Revision anyFitting() {
    Plot plot = book.plot();
    Box bounds = plot.bounds();
    Point at =
        plot.probe()
            .land(
                new Point(
                    Boxes.snap(
                        bounds.low().x() + random.nextDouble() * bounds.size().x(), Point.CELL),
                    bounds.high().y(),
                    Boxes.snap(
                        bounds.low().z() + random.nextDouble() * bounds.size().z(), Point.CELL)),
                0);
    Fitting fitting = any(plot.kit().fittings(plot));
    boolean dragged = fitting.gesture() != Fitting.Gesture.CLICK && random.nextBoolean();
    Thing on = plot.things().isEmpty() ? null : any(plot.things());
    Revision revision =
        fitting.use(
            book.aim(at, dragged ? at.plus(Point.cells(3, 0, -2)) : null, Direction.UP, on));
    assertThat(revision.selection()).as(fitting.id()).hasSize(1);
    return revision;
  }

  private static List<Box> boxes(List<Item> items) {
    return items.stream().map(Boxes::of).toList();
  }

  private Revision asPreviewed(Reshaping reshaping) {
    Revision revision = reshaping.write();
    assertThat(boxes(revision.plot().items()))
        .as(book.text())
        .isEqualTo(boxes(reshaping.preview()));
    return revision;
  }

  private Revision turned(Thing thing) {
    Revision once = Reshaping.turn(book.plot(), List.of(thing), Point.CELL);
    Revision again = once;
    for (int i = 0; i < 3; i++) {
      again = Reshaping.turn(again.plot(), again.selection(), Point.CELL);
    }
    assertThat(boxes(again.plot().items())).as(thing.title()).isEqualTo(boxes(book.plot().items()));
    return once;
  }

  private Revision detached(Thing thing) {
    Revision revision = Detaching.detach(book.plot(), thing);
    assertThat(revision.plot().world()).isEqualTo(book.plot().world());
    assertThat(revision.plot().work().copies(revision.selection().get(0).statement())).isEqualTo(1);
    return revision;
  }
}
