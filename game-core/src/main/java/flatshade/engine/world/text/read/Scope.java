package flatshade.engine.world.text.read;

import flatshade.engine.Spelling;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The world, an area, or one copy of a piece: its constants, its objects' names, its placement. */
final class Scope {
  private static final int MOST_DEPTH = 16;

  final Tally tally;
  final Placement placement;
  final boolean hidden;
  final @Nullable Scope outer;

  /** The area, place or repeat that opened it. */
  final @Nullable Words opener;

  /** Which copy of a repeat it is. */
  int copy;

  private final String name;
  private final int depth;
  private final Map<String, Token> constants = new LinkedHashMap<>();
  private final Map<String, List<Draft>> objects = new LinkedHashMap<>();

  /** The world's own scope. */
  Scope(Tally tally) {
    this.tally = tally;
    this.placement = Placement.NONE;
    this.hidden = false;
    this.outer = null;
    this.opener = null;
    this.name = "";
    this.depth = 0;
  }

  Scope(Words opener, String name, Placement placement, boolean hidden) {
    Scope outer = opener.scope;
    int line = opener.line;
    if (outer.depth > MOST_DEPTH) {
      throw new Mistake(
          line, "pieces are nested more than " + MOST_DEPTH + " deep; does one place itself?");
    }
    this.tally = outer.tally;
    this.placement = outer.placement.containing(placement);
    this.hidden = hidden || outer.hidden;
    this.outer = outer;
    this.opener = opener;
    this.name = name;
    this.depth = outer.depth + 1;
    Words.insistNear(this.placement.offset(), line);
  }

  /** Reads {@code let NAME = VALUE}. */
  void let(Statement statement) {
    Words words = new Words(statement, this);
    String constant = words.constantName();
    words.skip("=");
    if (constants.put(constant, words.next("a value")) != null) {
      throw words.mistake("$" + constant + " is already defined here; a constant has one value");
    }
    words.end();
  }

  void define(String constant, Token value) {
    constants.put(constant, value);
  }

  Token constant(String constant, int line) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      Token value = scope.constants.get(constant);
      if (value != null) {
        return value;
      }
    }
    List<String> known = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.outer) {
      known.addAll(scope.constants.keySet());
    }
    throw new Mistake(line, "nothing defines $" + constant + Spelling.advice(constant, known));
  }

  /** Makes an object known here and in each scope around, and gives its name in the area. */
  String register(Draft draft, String ownName) {
    String path = ownName;
    for (Scope scope = this; scope.outer != null; scope = scope.outer) {
      for (String group : Vocabulary.groups(path)) {
        tally.spend(1, draft.line);
        scope.objects.computeIfAbsent(group, unused -> new ArrayList<>()).add(draft);
      }
      path = scope.name.isEmpty() || path.isEmpty() ? scope.name + path : scope.name + "." + path;
      if (path.length() > Tokenizer.MAX_WORD) {
        throw new Mistake(draft.line, "a name is longer than " + Tokenizer.MAX_WORD + " letters");
      }
    }
    return path;
  }

  /** The objects that a name means here; empty if there are none. */
  List<Draft> find(String foldedName) {
    List<Draft> found = objects.get(foldedName);
    return found != null ? found : outer != null ? outer.find(foldedName) : List.of();
  }

  List<String> objectNames() {
    List<String> names = outer == null ? new ArrayList<>() : outer.objectNames();
    for (String each : objects.keySet()) {
      if (outer == null || outer.find(each).isEmpty()) {
        names.add(each);
      }
    }
    return names;
  }
}
