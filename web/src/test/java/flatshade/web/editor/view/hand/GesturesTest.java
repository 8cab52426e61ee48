package flatshade.web.editor.view.hand;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GesturesTest {
  private static final String CONTAINER = "box at -9 0 7 size 4 1.5 2 colour container";

  private final Table table = new Table("arena");
  private final String first = table.document.text();
  private final Vector2d onContainer = table.at(-7, 1.5, 8);
  private final Vector2d twoEast = table.at(-5, 1.5, 8);

  @Test
  void aDragShowsInEveryCopyButIsWrittenOnlyWhenItIsLetGo() {
    Object reading = table.document.reading();
    table.hold(onContainer, twoEast);
    assertThat(table.bench.items())
        .extracting(Item::position)
        .contains(Point.cells(-7, 0, 7), Point.cells(3, 0, -9));
    assertThat(table.document.reading()).isSameAs(reading);
    table.up();
    assertThat(table.document.text()).isEqualTo(first.replace("at -9 0 7", "at -7 0 7"));
    table.document.undo();
    assertThat(table.document.canUndo()).isFalse();
  }

  @Test
  void ofTwoCopiesDraggedTogetherTheOneThatIsHeldFollowsThePointer() {
    table.click(onContainer).down(table.at(7, 1.5, -8), true, false).up();
    assertThat(table.bench.selection()).hasSize(2);
    table.hold(table.at(7, 1.5, -8), table.at(9, 1.5, -8)).up();
    assertThat(table.selected()).containsExactly(CONTAINER.replace("-9", "-11"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"escape", "focus", "finger", "opening", "undo"})
  void aDragThatIsCutShortIsNoStepAndUndoStillWorks(String how) {
    table.press("n", "pageup", "escape").hold(onContainer, twoEast);
    switch (how) {
      case "escape" -> table.press("escape");
      case "focus" -> table.gestures.lose();
      case "finger" -> table.gestures.down(2, new Press(9, 9, 0, false, false, true));
      case "opening" -> table.open("arena");
      default -> table.document.undo();
    }
    table.up();
    assertThat(table.document.text()).contains(CONTAINER);
    assertThat(table.bench.items()).isEqualTo(table.bench.plot().items());
    table.document.undo();
    assertThat(table.document.text()).isEqualTo(first);
  }

  @Test
  void textWithAMistakeKeepsTheLastWorldOnShowAndRefusesDrags() {
    List<Item> shown = table.bench.items();
    table.document.apply(List.of(new Change(first.length(), first.length(), "{")));
    table.hold(onContainer, twoEast).up().press("delete");
    assertThat(table.document.text()).isEqualTo(first + "{");
    assertThat(table.bench.items()).isEqualTo(shown);
    assertThat(table.said).hasSize(2).allMatch(sentence -> sentence.contains("mistake"));
  }

  @Test
  void aDragOnTheFloorDrawsABoxWhoseFacesAndWholeCanThenBePulled() {
    table.hold(table.at(-9, 0, -8), table.at(-5, 0, -5)).up();
    assertThat(table.selected()).containsExactly("box at -9 0 -8 size 4 1 3 colour block");
    pull(Direction.EAST, new Vector3d(2, 0, 0));
    pull(null, new Vector3d(0, 1, 0));
    assertThat(table.selected()).containsExactly("box at -9 1 -8 size 6 1 3 colour block");
  }

  private void pull(Direction side, Vector3d by) {
    Grip grip =
        table.gestures.grips().stream()
            .filter(each -> each.side() == side)
            .findFirst()
            .orElseThrow();
    Vector2d step =
        table
            .bench
            .orbit
            .project(by.add(grip.anchor()))
            .sub(table.bench.orbit.project(grip.anchor()));
    table.hold(grip.at(), step.add(grip.at())).up();
  }

  @Test
  void aMarkerThatIsDraggedOntoATerraceStandsOnIt() {
    table.hold(table.at(0, 0, -9), table.at(0, 0, -3)).up();
    assertThat(table.selected()).containsExactly("marker post at 0 1 -3");
  }

  @Test
  void clickingAgainStepsToWhatLiesBehindAndThenToNothing() {
    assertThat(table.click(onContainer).selected()).containsExactly(CONTAINER);
    assertThat(table.click(onContainer).selected().get(0)).endsWith("colour ground");
    assertThat(table.click(onContainer).selected()).isEmpty();
  }

  @Test
  void aClickOnWhatStandsOnTheSelectionTakesThatAndNotWhatIsUnderBoth() {
    table.click(table.at(3.9, 1, -3.9));
    assertThat(table.selected().get(0)).endsWith("colour terrace");
    assertThat(table.click(table.at(0, 1, 0)).selected()).containsExactly("marker drop at 0 1 0");
  }

  @Test
  void theCaretSelectsWhatItIsInAndTheSelectionSurvivesTypingAboveIt() {
    int caret = first.indexOf(CONTAINER) + 5;
    table.document.select(List.of(new Span(caret, caret)));
    table.frame();
    Box held = table.bench.selection().get(0).box();
    assertThat(held.size()).isEqualTo(new Point(256, 96, 128));
    table.document.apply(List.of(new Change(0, 0, "// more\n")));
    table.frame();
    assertThat(table.bench.selection()).extracting(Thing::box).containsExactly(held);
  }

  @Test
  void theEyedropperFillsTheBrush() {
    table.press("i").click(table.at(3.5, 1, 3.5)).click(onContainer);
    assertThat(table.selected()).containsExactly(CONTAINER.replace("container", "terrace"));
  }

  @Test
  void zoomingAndTurningKeepThePointThatIsPointedAtInItsPlace() {
    table.gestures.wheel(onContainer.x, onContainer.y, -200);
    table.gestures.down(1, new Press(onContainer.x, onContainer.y, 2, false, false, false));
    table.to(new Vector2d(onContainer).add(120, 30)).up();
    assertThat(table.bench.orbit.stand().yaw()).isEqualTo(62);
    assertThat(table.at(-7, 1.5, 8).distance(onContainer)).isLessThan(0.01);
  }

  @Test
  void theKeysAloneBuildARoomWithALockedDoor() {
    table.open("room");
    table.press("o", "k", "enter", "d");
    while (table.cursor.spot().at().z() < 82 * Point.CELL) {
      table.press("arrowup");
    }
    table.press("enter", "l", "enter", "enter");
    assertThat(table.document.text())
        .contains("if key-1 is carried { goto room-2 at door-2.exit }");
    assertThat(table.bench.plot().area().name()).isEqualTo("Room 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"arena", "room"})
  void afterAnyMuddleOfInputUndoingAllGivesTheFirstBytesAndRedoingAllTheLast(String template) {
    table.open(template);
    String start = table.document.text();
    List<String> keys =
        new ArrayList<>(
            List.of(
                "enter",
                "delete",
                "escape",
                "escape",
                "arrowup",
                "Arrowleft",
                "pageup",
                "Pagedown",
                "N"));
    "vvvvcibryg dsjwuklezqxnmfo,<+[]"
        .chars()
        .forEach(letter -> keys.add(Character.toString(letter)));
    Random random = new Random(7);
    for (int i = 0; i < 600; i++) {
      Vector2d at = new Vector2d(100 + random.nextInt(600), 100 + random.nextInt(400));
      switch (random.nextInt(8)) {
        case 0 -> table.down(at, random.nextInt(5) == 0, random.nextInt(5) == 0).to(at.add(40, 25));
        case 1, 2 -> table.up();
        case 3 -> table.click(at);
        default -> table.press(keys.get(random.nextInt(keys.size())));
      }
      assertThat(table.document.isStale()).isFalse();
    }
    String last = table.document.text();
    int steps = 0;
    for (; table.document.canUndo(); steps++) {
      table.document.undo();
      table.frame();
    }
    assertThat(steps).isGreaterThan(30);
    assertThat(table.document.text()).isEqualTo(start);
    while (table.document.canRedo()) {
      table.document.redo();
    }
    assertThat(table.document.text()).isEqualTo(last);
  }
}
