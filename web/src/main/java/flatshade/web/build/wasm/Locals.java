package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Gives locals of one type the same slot where their values are never needed at once. */
final class Locals {
  private final Function function;
  private final List<Op> code;
  private final BitSet[] clashes;

  /** The local that each has been merged into, or itself. */
  private final int[] merged;

  private Locals(Function function) {
    this.function = function;
    code = function.code();
    merged = new int[function.locals().size()];
    clashes = new BitSet[merged.length];
    Arrays.setAll(merged, local -> local);
    Arrays.setAll(clashes, local -> new BitSet());
  }

  /** Leaves out each store whose value nothing reads. */
  static void dropUnreadStores(Function function) {
    List<Op> code = function.code();
    Liveness liveness = new Liveness(code);
    List<Op> kept = new ArrayList<>();
    for (int at = 0; at < code.size(); at++) {
      Op op = code.get(at);
      // A local that cannot be null may need an unread store to show that it has a value.
      if (!isStore(op)
          || liveness.after(at).get(op.index())
          || function.locals().get(op.index()).index() == Cursor.REFERENCE) {
        kept.add(op);
      } else if (op.code() == Op.LOCAL_SET) {
        kept.add(Op.of(Op.DROP));
      }
    }
    code.clear();
    code.addAll(kept);
  }

  static void share(Function function) {
    Locals locals = new Locals(function);
    locals.findClashes();
    locals.mergeCopies();
    locals.mergeTheRest();
    locals.renumber();
  }

  private static boolean isStore(Op op) {
    return op.code() == Op.LOCAL_SET || op.code() == Op.LOCAL_TEE;
  }

  /** The local whose value the store at a place copies, or -1. */
  private int source(int at) {
    Op previous = code.get(Math.max(at - 1, 0));
    boolean copies = previous.code() == Op.LOCAL_GET || previous.code() == Op.LOCAL_TEE;
    return isStore(code.get(at)) && copies ? previous.index() : -1;
  }

  private void findClashes() {
    Liveness liveness = new Liveness(code);
    // The call stores every parameter, and a zero in each local that is read before it is written.
    BitSet given = (BitSet) liveness.atEntry().clone();
    given.set(0, function.parameters());
    given.stream().forEach(local -> clash(local, given));
    for (int at = 0; at < code.size(); at++) {
      if (isStore(code.get(at))) {
        BitSet live = liveness.after(at);
        if (source(at) >= 0) {
          live.clear(source(at));
        }
        clash(code.get(at).index(), live);
      }
    }
  }

  private void clash(int local, BitSet others) {
    clashes[local].or(others);
    others.stream().forEach(other -> clashes[other].set(local));
  }

  private void mergeCopies() {
    for (int at = 0; at < code.size(); at++) {
      if (source(at) >= 0) {
        merge(slot(source(at)), slot(code.get(at).index()));
      }
    }
  }

  private void mergeTheRest() {
    for (int local = function.parameters(); local < merged.length; local++) {
      for (int earlier = 0; earlier < local && merged[local] == local; earlier++) {
        merge(slot(earlier), local);
      }
    }
  }

  private void merge(int one, int other) {
    List<Op> types = function.locals();
    if (one != other && !clashes[one].get(other) && types.get(one).equals(types.get(other))) {
      int gone = Math.max(one, other);
      merged[gone] = Math.min(one, other);
      clash(merged[gone], clashes[gone]);
    }
  }

  private int slot(int local) {
    return merged[local] == local ? local : slot(merged[local]);
  }

  /** Numbers the slots in the order of their first use, which makes functions look alike. */
  private void renumber() {
    List<Op> types = List.copyOf(function.locals());
    List<Op> kept = function.locals();
    kept.subList(function.parameters(), kept.size()).clear();
    int[] number = new int[merged.length];
    Arrays.setAll(number, local -> local < function.parameters() ? local : -1);
    for (int at = 0; at < code.size(); at++) {
      Op op = code.get(at);
      if (op.touchesLocal()) {
        int slot = slot(op.index());
        if (number[slot] < 0) {
          number[slot] = kept.size();
          kept.add(types.get(slot));
        }
        code.set(at, Op.of(op.code(), Kind.LOCAL, number[slot]));
      }
    }
  }
}
