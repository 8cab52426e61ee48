package flatshade.engine.world.edit;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.text.syntax.Statement;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class EditTest {
  /** Edits the statement that starts at the bar. */
  private static String edited(String marked, BiConsumer<Edit, Statement> step) {
    Manuscript manuscript = new Manuscript(marked.replace("|", ""));
    List<Statement> path = manuscript.around(marked.indexOf('|'));
    Edit edit = new Edit(manuscript);
    step.accept(edit, path.get(path.size() - 1));
    List<Change> undo = Change.undoing(edit.changes(), manuscript.text());
    assertThat(Change.apply(undo, edit.result())).isEqualTo(manuscript.text());
    return edit.result();
  }

  private static String rewritten(String marked, String... words) {
    return edited(marked, (edit, row) -> edit.rewrite(row, List.of(words)));
  }

  @Test
  void rewritingARowTouchesOnlyTheWordsThatDiffer() {
    assertThat(rewritten("|Wave  3,  rivet // soon", "wave", "4", "rivet"))
        .isEqualTo("Wave  4,  rivet // soon");
    assertThat(rewritten("|goal  build “Go”", "goal", "build", "2", "“Go”"))
        .isEqualTo("goal  build 2 “Go”");
    assertThat(rewritten("|say  hi after 3 # late", "say", "hi")).isEqualTo("say  hi # late");
  }

  @Test
  void removingTakesTheLineButLeavesItsComment() {
    assertThat(edited("a\r\n  |b\r\nc", Edit::remove)).isEqualTo("a\r\nc");
    assertThat(edited("a\n  |b // why\nc", Edit::remove)).isEqualTo("a\n  // why\nc");
    assertThat(edited("a { |b; c }", Edit::remove)).isEqualTo("a { c }");
    assertThat(edited("piece p: |b // why", Edit::remove)).isEqualTo("piece p { } // why");
  }

  @Test
  void newLinesTakeTheIndentationAndLineEndingOfTheirPlace() {
    assertThat(edited("|a {\r\n\tb // why\r\n}", (edit, a) -> edit.append(a, "c {\n  d\n}")))
        .isEqualTo("a {\r\n\tb // why\r\n\tc {\r\n\t  d\r\n\t}\r\n}");
    assertThat(edited("|a // why\nb", (edit, a) -> edit.insertAfter(a, "c")))
        .isEqualTo("a // why\nc\nb");
    assertThat(edited("a\n// about b\n|b", (edit, b) -> edit.insertBefore(b, "c")))
        .isEqualTo("a\nc\n// about b\nb");
  }

  @Test
  void aBlockAfterAColonGainsBracesWithItsSecondLine() {
    assertThat(edited("piece p: |b // why\nc", (edit, b) -> edit.insertAfter(b, "d")))
        .isEqualTo("piece p {\n  b\n  d\n} // why\nc");
  }
}
