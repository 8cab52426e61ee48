package flatshade.engine.world.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolsTest {
  private static final String YARD =
      """
      flatshade 1
      rules driller
      let tall = 3
      piece hut paint=red {
        box wall at 1 0 2  size 4 $tall*2 6 shade $paint // cosy
        ramp at 5 0 2 size 2 1 3 towards west
      }
      area yard {
        box at 0 0 0 to 100 1 100 colour grey
        place hut at 10 1 10
        place hut named far at 50 1 50 turn 90 with paint=blue
        repeat 3 by 5 0 0: box post at 20 1 80 size 1 $i+1 1
        box gate id 9 at 70 1 70 size 4 4 1 shade brown top white
        box lever at 60 1 70 size 1 1 1 { on shot: toggle gate }
      }
      """;

  private final Sketchbook book = new Sketchbook(YARD);

  private void assertChanged(Revision revision, String from, String to) {
    assertThat(YARD).contains(from);
    assertThat(book.take(revision).text()).isEqualTo(YARD.replace(from, to));
  }

  @Test
  void aMoveThroughATurnedPieceIsTurnedBackAndChangesOneNumber() {
    Thing wall = book.thing("box wall", 1);
    Revision moved = Reshaping.move(book.plot(), List.of(wall), Point.cells(3, 0, 0)).write();
    assertThat(moved.changes()).hasSize(1);
    assertChanged(moved, "at 1 0 2  size", "at 1 0 5  size");
    assertThat(book.selection().get(0).box())
        .isEqualTo(Boxes.moved(wall.box(), Point.cells(3, 0, 0)));
  }

  @Test
  void aSumIsAddedToAndIsAsItWasWhenThatIsTakenOffAgain() {
    assertChanged(
        Reshaping.resize(book.plot(), book.thing("box wall", 0), Direction.UP, 96, 1).write(),
        "$tall*2",
        "$tall*2+1.5");
    book.take(Reshaping.resize(book.plot(), book.selection().get(0), Direction.UP, -96, 1).write());
    assertThat(book.text()).isEqualTo(YARD);
  }

  @Test
  void aSumIsReplacedOnlyByTypingOverIt() {
    Property size = property(book.thing("box wall", 0), "Size");
    assertThat(size.values()).containsExactly("4", "$tall*2", "6");
    assertThat(size.meaning(1)).isEqualTo("6");
    assertChanged(size.set(1, "2,5"), "$tall*2", "2.5");
  }

  private Property property(Thing thing, String label) {
    return Property.of(book.plot(), thing).stream()
        .filter(each -> each.label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void typingWhatWouldNotReadIsRefusedWithTheCause() {
    Property size = property(book.thing("box gate", 0), "Size");
    assertThatThrownBy(() -> size.set(0, "wide"))
        .hasMessageContaining("Line 13: expected three numbers");
    assertThatThrownBy(() -> size.set(0, "1}")).isInstanceOf(Refusal.class);
  }

  @Test
  void twoCopiesDraggedTogetherMoveTheirStatementOnce() {
    List<Thing> both = List.of(book.thing("box wall", 0), book.thing("box wall", 1));
    assertChanged(
        Reshaping.move(book.plot(), both, Point.cells(1, 0, 0)).write(),
        "at 1 0 2  ",
        "at 2 0 2  ");
  }

  @Test
  void aClickMeansASmallPlacedPieceWhole() {
    Thing hut = book.plot().handle(book.thing("box wall", 1));
    assertChanged(
        Reshaping.move(book.plot(), List.of(hut), Point.cells(0, 0, -2)).write(),
        "50 1 50",
        "50 1 48");
  }

  @Test
  void aFaceStopsShortOfItsOpposite() {
    assertChanged(
        Reshaping.resize(book.plot(), book.thing("box gate", 0), Direction.WEST, -640, 64).write(),
        "at 70 1 70 size 4",
        "at 73 1 70 size 1");
  }

  @Test
  void paintingAParameterChangesThePlacingAndNotThePiece() {
    assertChanged(
        Painting.paint(book.plot(), List.of(book.thing("box wall", 0)), new Swatch("pink", 0)),
        "at 10 1 10",
        "at 10 1 10 with paint=pink");
  }

  @Test
  void theEyedropperTakesTheCoatThatShowsOnAFace() {
    Thing gate = book.thing("box gate", 0);
    assertThat(Painting.pick(book.plot(), gate, Direction.UP, 1).word()).isEqualTo("white");
    assertThat(Painting.pick(book.plot(), gate, Direction.EAST, 1).word()).isEqualTo("brown");
    assertChanged(
        Painting.paintFace(
            book.plot(), book.thing("ramp at", 1), Direction.EAST, Swatch.of(0xFF0000)),
        "towards west",
        "towards west north #ff0000");
  }

  @Test
  void aCopyHasANameAndAnIdOfItsOwn() {
    assertChanged(
        Copying.copy(book.plot(), List.of(book.thing("box gate", 0)), Point.cells(4, 0, 0)),
        "top white\n",
        "top white\n  box gate-1 at 74 1 70 size 4 4 1 shade brown top white\n");
    assertThat(book.selection()).extracting(Thing::name).containsExactly("gate-1");
  }

  @Test
  void scriptsFollowARenamingAndLoseWhatIsDeleted() {
    assertChanged(
        property(book.thing("box gate", 0), Property.NAME).set(0, "wicket"), "gate", "wicket");
    book.take(Copying.delete(book.plot(), book.selection()));
    assertThat(book.text())
        .doesNotContain("wicket")
        .contains("box lever at 60 1 70 size 1 1 1 { }");
  }

  @Test
  void deletingAllThatARepeatHoldsDeletesTheRepeat() {
    assertChanged(
        Copying.delete(book.plot(), List.of(book.thing("box post", 1))),
        "  repeat 3 by 5 0 0: box post at 20 1 80 size 1 $i+1 1\n",
        "");
  }

  @Test
  void aDetachedCopyChangesAlone() {
    Thing post = book.thing("box post", 1);
    assertThat(book.plot().work().copies(post.statement())).isEqualTo(3);
    List<Item> before = book.plot().items();
    book.take(Detaching.detach(book.plot(), post));
    book.take(Reshaping.move(book.plot(), book.selection(), Point.cells(0, 0, 1)).write());
    assertThat(book.plot().items())
        .filteredOn(item -> !before.contains(item))
        .extracting(Item::position)
        .containsExactly(Point.cells(25, 1, 81));
  }

  @Test
  void aWireRunsFromAScriptToWhatItWorks() {
    int lever = book.thing("box lever", 0).indices().get(0);
    assertThat(Wire.in(book.plot())).containsExactly(new Wire(lever, lever - 1, 1));
  }
}
