package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes the functions, globals and types that nothing reaches. A function is not reached by being
 * stored in a field, unless that field is read: TeaVM stores one for every class, for reflection
 * that the games never use.
 */
final class DeadCode {
  private static final List<Kind> KINDS = List.of(Kind.FUNCTION, Kind.GLOBAL, Kind.TYPE);

  /** The object, the function and the store. */
  private static final int STORE_LENGTH = 3;

  /** Subtypes share their fields, so a field is known by the topmost type that has it. */
  private record Field(int type, int index) {}

  private final WasmModule module;
  private final Map<Kind, BitSet> reached = new EnumMap<>(Kind.class);
  private final Deque<List<Op>> unvisited = new ArrayDeque<>();
  private final Set<Field> read = new HashSet<>();
  private final Map<Field, List<Op>> waitingStores = new HashMap<>();

  private DeadCode(WasmModule module) {
    this.module = module;
  }

  static void remove(WasmModule module) {
    DeadCode dead = new DeadCode(module);
    dead.unvisited.addAll(module.roots());
    while (!dead.unvisited.isEmpty()) {
      dead.visit(dead.unvisited.remove());
    }
    module.functions.forEach(dead::removeUnreadStores);
    for (Kind kind : KINDS) {
      int first = module.firstOwn(kind);
      module.arrange(kind, dead.reached(kind).stream().filter(i -> i >= first).boxed().toList());
    }
  }

  private BitSet reached(Kind kind) {
    return reached.computeIfAbsent(kind, none -> new BitSet());
  }

  private void visit(List<Op> code) {
    for (int at = 0; at < code.size(); at++) {
      Op op = code.get(at);
      if (isUnreadStore(code, at)) {
        waitingStores
            .computeIfAbsent(field(code.get(at + STORE_LENGTH - 1)), field -> new ArrayList<>())
            .addAll(code.subList(at, at + STORE_LENGTH));
        at += STORE_LENGTH - 1;
        continue;
      }
      if (op.code() >= Op.STRUCT_GET && op.code() <= Op.STRUCT_GET_U && read.add(field(op))) {
        unvisited.add(waitingStores.getOrDefault(field(op), List.of()));
      }
      for (Operand operand : op.operands()) {
        for (Kind kind : KINDS) {
          if (operand.counts(kind)) {
            reach(kind, operand.index());
          }
        }
      }
    }
  }

  private void reach(Kind kind, int index) {
    BitSet indices = reached(kind);
    if (indices.get(index)) {
      return;
    }
    indices.set(index);
    unvisited.addAll(module.parts(kind, index));
    // A recursion group stays whole, since it is what tells apart classes with the same fields.
    if (kind == Kind.TYPE) {
      int size = module.types.get(index).groupSize();
      for (int member = size == 0 ? index - 1 : index; member < index + size; member++) {
        reach(kind, member);
      }
    }
  }

  private boolean isUnreadStore(List<Op> code, int at) {
    return at + STORE_LENGTH <= code.size()
        && code.get(at).onlyPushes()
        && code.get(at + 1).code() == Op.REF_FUNC
        && code.get(at + 2).code() == Op.STRUCT_SET
        && !read.contains(field(code.get(at + 2)));
  }

  private void removeUnreadStores(Function function) {
    List<Op> code = function.code();
    for (int at = code.size() - STORE_LENGTH; at >= 0; at--) {
      if (isUnreadStore(code, at)) {
        code.subList(at, at + STORE_LENGTH).clear();
      }
    }
  }

  private Field field(Op access) {
    int type = access.index();
    while (module.types.get(type).supertype() >= 0) {
      type = module.types.get(type).supertype();
    }
    return new Field(type, access.operands().get(1).index());
  }
}
