package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Replaces pairs of neighbouring instructions with fewer that do the same. */
final class Peephole {
  /** The test that is true when another is false. Those of floats have none, because of NaN. */
  private static final Map<Integer, Integer> OPPOSITE_TESTS =
      Map.of(0x46, 0x47, 0x47, 0x46, 0x48, 0x4E, 0x4E, 0x48, 0x4A, 0x4C, 0x4C, 0x4A);

  private final List<Op> out = new ArrayList<>();

  private Peephole() {}

  static void apply(List<Op> code) {
    Peephole peephole = new Peephole();
    code.forEach(peephole::add);
    code.clear();
    code.addAll(peephole.out);
  }

  private void add(Op op) {
    List<Op> shorter = out.isEmpty() ? List.of(op) : join(out.remove(out.size() - 1), op);
    if (shorter.size() == 2 || out.isEmpty()) {
      out.addAll(shorter);
    } else {
      shorter.forEach(this::add);
    }
  }

  private static List<Op> join(Op first, Op second) {
    boolean sameLocal =
        first.touchesLocal() && second.touchesLocal() && first.index() == second.index();
    if (sameLocal && first.code() == Op.LOCAL_SET && second.code() == Op.LOCAL_GET) {
      return List.of(Op.of(Op.LOCAL_TEE, Kind.LOCAL, first.index()));
    }
    if (sameLocal && first.code() != Op.LOCAL_SET && second.code() == Op.LOCAL_TEE) {
      return List.of(first);
    }
    if (sameLocal && first.code() == Op.LOCAL_GET && second.code() == Op.LOCAL_SET) {
      return List.of();
    }
    if (first.code() == Op.LOCAL_TEE
        && (second.code() == Op.DROP || (sameLocal && second.code() == Op.LOCAL_SET))) {
      return List.of(Op.of(Op.LOCAL_SET, Kind.LOCAL, first.index()));
    }
    if (first.onlyPushes() && second.code() == Op.DROP) {
      return List.of();
    }
    if (second.code() == Op.I32_EQZ && OPPOSITE_TESTS.containsKey(first.code())) {
      return List.of(Op.of(OPPOSITE_TESTS.get(first.code())));
    }
    if (first.code() == Op.ELSE && second.code() == Op.END) {
      return List.of(second);
    }
    return List.of(first, second);
  }
}
