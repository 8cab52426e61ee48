package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A WebAssembly module, taken apart as far as it must be for its indices to change. */
final class WasmModule {
  /** {@code locals} holds the types of the parameters too. The code includes its last end. */
  record Function(List<Op> type, int parameters, List<Op> locals, List<Op> code) {}

  /**
   * @param definition one entry
   * @param groupSize how many types share its recursion group, if it is their first; otherwise 0
   * @param parameters their types, if it is a function's type
   */
  record TypeDefinition(List<Op> definition, int groupSize, int supertype, List<Op> parameters) {}

  final List<TypeDefinition> types = new ArrayList<>();
  final List<Op> imports = new ArrayList<>();
  final List<String> importedFunctions = new ArrayList<>();
  int importedGlobals;
  final List<Function> functions = new ArrayList<>();
  final List<Op> tags = new ArrayList<>();

  /** Each is its type, and then the code that gives its first value. */
  final List<List<Op>> globals = new ArrayList<>();

  final List<Op> exports = new ArrayList<>();
  final List<Op> start = new ArrayList<>();

  /** The data and custom sections, which hold no index, as they were read. */
  final List<byte[]> tail = new ArrayList<>();

  boolean hasNames;

  /** What the outside sees or runs, and so what everything else must be reached from. */
  List<List<Op>> roots() {
    return List.of(imports, tags, exports, start);
  }

  /** The index of the first thing of a kind that is not imported. */
  int firstOwn(Kind kind) {
    return switch (kind) {
      case FUNCTION -> importedFunctions.size();
      case GLOBAL -> importedGlobals;
      default -> 0;
    };
  }

  /** Everything that a function, global or type is made of. */
  List<List<Op>> parts(Kind kind, int index) {
    int own = index - firstOwn(kind);
    if (own < 0) {
      return List.of();
    }
    return switch (kind) {
      case FUNCTION -> parts(functions.get(own));
      case GLOBAL -> List.of(globals.get(own));
      default -> List.of(types.get(own).definition());
    };
  }

  private static List<List<Op>> parts(Function function) {
    return List.of(function.type(), function.locals(), function.code());
  }

  void renumber(Kind kind, IntUnaryOperator newIndex) {
    List<List<Op>> all = new ArrayList<>(roots());
    all.addAll(globals);
    functions.forEach(function -> all.addAll(parts(function)));
    types.forEach(type -> all.add(type.definition()));
    all.forEach(ops -> ops.replaceAll(op -> op.renumbered(kind, newIndex)));
  }

  /** Keeps only the listed functions, globals or types, in the order listed. */
  void arrange(Kind kind, List<Integer> order) {
    switch (kind) {
      case FUNCTION -> arrange(kind, order, functions);
      case GLOBAL -> arrange(kind, order, globals);
      default -> arrange(kind, order, types);
    }
  }

  private <T> void arrange(Kind kind, List<Integer> order, List<T> things) {
    int first = firstOwn(kind);
    List<T> before = List.copyOf(things);
    int[] newIndex = new int[first + before.size()];
    Arrays.setAll(newIndex, index -> index < first ? index : -1);
    things.clear();
    for (int index : order) {
      newIndex[index] = first + things.size();
      things.add(before.get(index - first));
    }
    renumber(kind, index -> newIndex[index]);
  }
}
