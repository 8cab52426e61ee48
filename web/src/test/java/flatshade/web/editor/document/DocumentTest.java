package flatshade.web.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.World;
import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DocumentTest {
  private static final String WORLD =
      "flatshade 1\nrules plain\narea a { box at 0 0 0 size 1 1 1 }\n";

  private final Document document = new Document();

  DocumentTest() {
    document.open(WORLD);
    document.read();
  }

  @Test
  void anyMixOfTypingAndEditsIsUndoneToTheFirstTextAndRedoneToTheLast() {
    Random random = new Random(7);
    StringBuilder copy = new StringBuilder(WORLD);
    document.addFollower(
        changes -> copy.replace(0, copy.length(), Change.apply(changes, copy.toString())));
    for (int i = 0; i < 500; i++) {
      int from = random.nextInt(document.text().length() + 1);
      int to = Math.min(document.text().length(), from + random.nextInt(3));
      List<Change> changes = List.of(new Change(from, to, "x{ \n\"1".substring(random.nextInt(7))));
      switch (random.nextInt(5)) {
        case 0 -> document.undo();
        case 1 -> document.apply(changes);
        default -> document.type(changes, List.of(), random.nextBoolean());
      }
    }
    document.apply(List.of(new Change(0, 0, "last")));
    String last = document.text();
    while (document.canUndo()) {
      document.undo();
    }
    assertThat(document.text()).isEqualTo(WORLD).isEqualTo(copy.toString());
    while (document.canRedo()) {
      document.redo();
    }
    assertThat(document.text()).isEqualTo(last).isEqualTo(copy.toString());
  }

  @Test
  void halfTypedTextKeepsTheLastWorldAndIsStale() {
    World good = document.world();
    document.apply(List.of(new Change(WORLD.length(), WORLD.length(), "area b {")));
    assertThat(document.world()).isSameAs(good).isNotNull();
    assertThat(document.isStale()).isTrue();
    assertThat(document.manuscript()).isNull();
    document.undo();
    assertThat(document.isStale()).isFalse();
  }

  @Test
  void theSelectionFollowsItsTextAndComesBackWithUndo() {
    Span box = new Span(WORLD.indexOf("box"), WORLD.indexOf(" }"));
    document.select(List.of(box));
    document.apply(List.of(new Change(0, 0, "// hi\n"), new Change(box.to() - 1, box.to(), "25")));
    assertThat(document.manuscript().text(document.selection().get(0)))
        .isEqualTo("box at 0 0 0 size 1 1 25");
    document.undo();
    assertThat(document.selection()).containsExactly(box);
  }

  @Test
  void anEditThatChangesNothingIsNoStep() {
    document.apply(List.of());
    assertThat(document.canUndo()).isFalse();
  }
}
