package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which of a function's locals may yet be read, at each of its instructions. */
final class Liveness {
  private final List<Op> code;
  private final List<List<Integer>> successors = new ArrayList<>();
  private final BitSet[] before;

  Liveness(List<Op> code) {
    this.code = code;
    before = new BitSet[code.size()];
    for (int at = 0; at < before.length; at++) {
      before[at] = new BitSet();
      successors.add(new ArrayList<>());
    }
    link();
    for (boolean changed = true; changed; ) {
      changed = sweepBackwards();
    }
  }

  BitSet atEntry() {
    return before[0];
  }

  BitSet after(int at) {
    BitSet live = new BitSet();
    successors.get(at).forEach(next -> live.or(before[next]));
    return live;
  }

  private boolean sweepBackwards() {
    boolean changed = false;
    for (int at = code.size() - 1; at >= 0; at--) {
      Op op = code.get(at);
      BitSet live = after(at);
      if (op.touchesLocal()) {
        live.set(op.index(), op.code() == Op.LOCAL_GET);
      }
      changed |= !live.equals(before[at]);
      before[at] = live;
    }
    return changed;
  }

  private void link() {
    int[] closers = closers();
    int last = code.size() - 1;
    List<Integer> labels = new ArrayList<>(List.of(last));
    List<List<Integer>> handlers = new ArrayList<>(List.of(List.of()));
    for (int at = 0; at < last; at++) {
      Op op = code.get(at);
      List<Integer> next = successors.get(at);
      for (Operand operand : op.operands()) {
        if (operand.kind() == Kind.LABEL) {
          next.add(labels.get(labels.size() - 1 - operand.index()));
        }
      }
      // Inside a try, any instruction is taken to be one that may throw.
      next.addAll(handlers.get(handlers.size() - 1));
      if (op.opensBlock()) {
        int end = code.get(closers[at]).code() == Op.ELSE ? closers[closers[at]] : closers[at];
        labels.add(op.code() == Op.LOOP ? at : end);
        handlers.add(List.copyOf(next));
      } else if (op.code() == Op.END) {
        labels.remove(labels.size() - 1);
        handlers.remove(handlers.size() - 1);
      }
      if (op.code() == Op.IF) {
        next.add(closers[at] + 1);
      }
      if (!op.neverFallsThrough()) {
        next.add(op.code() == Op.ELSE ? closers[at] : at + 1);
      }
    }
  }

  /** For each instruction that begins a block or its else, the else or end that closes that. */
  private int[] closers() {
    int[] closers = new int[code.size()];
    List<Integer> open = new ArrayList<>();
    for (int at = 0; at < code.size() - 1; at++) {
      Op op = code.get(at);
      if (op.code() == Op.END || op.code() == Op.ELSE) {
        closers[open.remove(open.size() - 1)] = at;
      }
      if (op.opensBlock() || op.code() == Op.ELSE) {
        open.add(at);
      }
    }
    return closers;
  }
}
