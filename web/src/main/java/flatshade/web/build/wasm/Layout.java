package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Orders a module for gzip, which finds repeats only within the last 32 kB. */
final class Layout {
  /** How much of its pull a phrase keeps for each function placed after it. */
  private static final double FADE = 0.97;

  /** Added to each function's count of phrases, so that tiny ones do not always come first. */
  private static final int HANDICAP = 4;

  private Layout() {}

  static void apply(WasmModule module) {
    int first = module.firstOwn(Kind.FUNCTION);
    module.arrange(
        Kind.FUNCTION, alikeTogether(module.functions).stream().map(i -> first + i).toList());
    Set<Integer> globals = new LinkedHashSet<>();
    module.start.forEach(
        start ->
            module
                .parts(Kind.FUNCTION, start.index())
                .forEach(p -> addGlobals(module, p, globals)));
    module.functions.forEach(function -> addGlobals(module, function.code(), globals));
    addGlobals(module, module.exports, globals);
    module.arrange(Kind.GLOBAL, List.copyOf(globals));
  }

  /** In the order of their use, but each after those that its first value is made from. */
  private static void addGlobals(WasmModule module, List<Op> code, Set<Integer> globals) {
    for (Op op : code) {
      for (Operand operand : op.operands()) {
        if (operand.kind() == Kind.GLOBAL && operand.index() >= module.importedGlobals) {
          module.parts(Kind.GLOBAL, operand.index()).forEach(p -> addGlobals(module, p, globals));
          globals.add(operand.index());
        }
      }
    }
  }

  /** Always takes next the function that shares the most rare phrases with those just placed. */
  private static List<Integer> alikeTogether(List<Function> functions) {
    List<Set<List<Op>>> phrases = functions.stream().map(Layout::phrases).toList();
    Map<List<Op>, List<Integer>> users = new HashMap<>();
    for (int i = 0; i < phrases.size(); i++) {
      for (List<Op> phrase : phrases.get(i)) {
        users.computeIfAbsent(phrase, unseen -> new ArrayList<>()).add(i);
      }
    }
    int[] weights = phrases.stream().mapToInt(own -> own.size() + HANDICAP).toArray();
    double[] pull = new double[functions.size()];
    Map<List<Op>, Integer> lastPlaced = new HashMap<>();
    List<Integer> order = new ArrayList<>();
    while (order.size() < pull.length) {
      int next = strongest(pull);
      IntStream.range(0, pull.length).forEach(i -> pull[i] *= FADE);
      pull[next] = Double.NEGATIVE_INFINITY;
      for (List<Op> phrase : phrases.get(next)) {
        Integer last = lastPlaced.put(phrase, order.size());
        double faded = last == null ? 1 : 1 - StrictMath.pow(FADE, order.size() - last);
        List<Integer> sharers = users.getOrDefault(phrase, List.of());
        double rarity = StrictMath.log(pull.length / (double) sharers.size());
        sharers.forEach(i -> pull[i] += faded * rarity / weights[i]);
      }
      order.add(next);
    }
    return order;
  }

  private static int strongest(double[] pull) {
    int best = 0;
    for (int i = 1; i < pull.length; i++) {
      best = pull[i] > pull[best] ? i : best;
    }
    return best;
  }

  /** Its locals' types, its instructions, and each pair of neighbours among those. */
  private static Set<List<Op>> phrases(Function function) {
    Set<List<Op>> phrases = new LinkedHashSet<>();
    function.locals().forEach(type -> phrases.add(List.of(type)));
    List<Op> code = function.code();
    for (int at = 0; at + 1 < code.size(); at++) {
      phrases.add(List.of(code.get(at), code.get(at + 1)));
      if (!code.get(at).touchesLocal()) {
        phrases.add(List.of(code.get(at)));
      }
    }
    return phrases;
  }
}
