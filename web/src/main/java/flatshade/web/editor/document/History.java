package flatshade.web.editor.document;

import flatshade.engine.world.edit.Change;
import flatshade.engine.world.edit.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every step since a text was opened, as changes, so that there need be no limit. */
final class History {
  /** One way across a step: lists of changes to make in turn, and what is selected after them. */
  record Move(List<List<Change>> changes, List<Span> selection) {}

  private record Step(Move forward, Move back) {}

  private final List<Step> steps = new ArrayList<>();
  private int done;
  private boolean joinable;

  /** Notes changes that are about to be made to a text, perhaps as part of the last step. */
  void add(String text, List<Change> changes, List<Span> before, List<Span> after, boolean join) {
    steps.subList(done, steps.size()).clear();
    Step step =
        join && joinable
            ? steps.remove(done - 1)
            : new Step(new Move(new ArrayList<>(), after), new Move(new ArrayList<>(), before));
    step.forward.changes.add(changes);
    step.back.changes.add(0, Change.undoing(changes, text));
    steps.add(new Step(new Move(step.forward.changes, after), step.back));
    done = steps.size();
    joinable = true;
  }

  boolean canUndo() {
    return done > 0;
  }

  boolean canRedo() {
    return done < steps.size();
  }

  @Nullable Move undo() {
    joinable = false;
    return canUndo() ? steps.get(--done).back : null;
  }

  @Nullable Move redo() {
    joinable = false;
    return canRedo() ? steps.get(done++).forward : null;
  }
}
