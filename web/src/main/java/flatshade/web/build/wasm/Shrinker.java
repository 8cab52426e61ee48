package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import java.util.HashMap;
import java.util.Map;

/** Turns a module into one that does the same, and is smaller when gzipped. */
public final class Shrinker {
  /** TeaVM calls JavaScript for these, though each is one instruction with the same result. */
  private static final Map<String, Op> INSTRUCTIONS =
      Map.of(
          "teavmMath.ceil", Op.of(0x9B),
          "teavmMath.floor", Op.of(0x9C),
          "teavmMath.sqrt", Op.of(0x9F));

  private Shrinker() {}

  public static byte[] shrink(byte[] bytes) {
    WasmModule module = ModuleReader.read(bytes);
    if (module.hasNames) {
      // It was built for a profiler, whose names would then be those of other functions.
      return bytes;
    }
    for (Function function : module.functions) {
      function.code().replaceAll(op -> withoutCall(module, op));
      Peephole.apply(function.code());
      Locals.dropUnreadStores(function);
      Peephole.apply(function.code());
      Locals.share(function);
      Peephole.apply(function.code());
    }
    callOneOfEachTwin(module);
    DeadCode.remove(module);
    Layout.apply(module);
    return ModuleWriter.write(module);
  }

  private static Op withoutCall(WasmModule module, Op op) {
    boolean imported = op.code() == Op.CALL && op.index() < module.firstOwn(Kind.FUNCTION);
    return imported ? INSTRUCTIONS.getOrDefault(module.importedFunctions.get(op.index()), op) : op;
  }

  private static void callOneOfEachTwin(WasmModule module) {
    int first = module.firstOwn(Kind.FUNCTION);
    Map<Function, Integer> earliest = new HashMap<>();
    int[] twins = new int[module.functions.size()];
    for (int i = 0; i < twins.length; i++) {
      earliest.putIfAbsent(module.functions.get(i), first + i);
      twins[i] = earliest.getOrDefault(module.functions.get(i), first + i);
    }
    module.renumber(Kind.FUNCTION, index -> index < first ? index : twins[index - first]);
  }
}
