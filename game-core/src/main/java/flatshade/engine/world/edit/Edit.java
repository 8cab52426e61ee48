package flatshade.engine.world.edit;

import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the smallest changes that make one step of editing, leaving comments and layout alone.
 * Lines are given with {@code \n} between them and no indentation of the first; they take the
 * indentation and the line ending of where they go.
 */
public final class Edit {
  private static final String SPACES = " \t";

  private final Manuscript manuscript;
  private final List<Change> changes = new ArrayList<>();

  /** These are settled last, since each depends on what became of its neighbours. */
  private final Map<Integer, Statement> removed = new LinkedHashMap<>();

  /** Blocks after a colon that gain lines, and so need braces. */
  private final Map<Integer, Statement> opened = new LinkedHashMap<>();

  public Edit(Manuscript manuscript) {
    this.manuscript = manuscript;
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  public Edit replace(Span span, String text) {
    if (!manuscript.text(span).equals(text)) {
      changes.add(new Change(span.from(), span.to(), text));
    }
    return this;
  }

  /** Writes a word, as it is to stand in the text, in the place of another. */
  public Edit replace(Token token, String word) {
    return replace(Span.of(token), word);
  }

  /** Writes lines in the place of a statement and its block. */
  public Edit replace(Statement statement, String lines) {
    openParentOf(statement);
    String after = manuscript.endsLine(statement) ? "" : "\n";
    return replace(Span.of(statement), laidOut(lines + after, indentOf(statement)));
  }

  /** Makes a statement read as these words, its keyword first, changing only those that differ. */
  public Edit rewrite(Statement statement, List<String> words) {
    List<Token> old = statement.tokens();
    int shared = Math.min(old.size(), words.size());
    int tail = 0;
    while (tail < shared - 1
        && isWritten(old.get(old.size() - 1 - tail), words.get(words.size() - 1 - tail))) {
      tail++;
    }
    int head = shared - tail;
    for (int i = 0; i < head; i++) {
      if (!isWritten(old.get(i), words.get(i))) {
        replace(old.get(i), words.get(i));
      }
    }
    return words.size() > shared
        ? addWords(old.get(head - 1), String.join(" ", words.subList(head, words.size() - tail)))
        : removeWords(statement, head, old.size() - shared);
  }

  private boolean isWritten(Token token, String word) {
    return manuscript.text(Span.of(token)).equals(word) || token.keyword().equals(word);
  }

  public Edit addWords(Token after, String words) {
    return insert(after.end(), " " + words);
  }

  /** Adds words to the end of a statement, before its block. */
  public Edit addWords(Statement statement, String words) {
    return insert(Span.ofWords(statement).to(), " " + words);
  }

  /** Takes out some of the words after a statement's keyword, which is word 0. */
  public Edit removeWords(Statement statement, int index, int count) {
    List<Token> tokens = statement.tokens();
    return replace(new Span(tokens.get(index - 1).end(), tokens.get(index + count - 1).end()), "");
  }

  public Edit insertAfter(Statement statement, String lines) {
    boolean last = !openParentOf(statement) && manuscript.endsLine(statement);
    int at = last ? manuscript.lineEnd(statement.end()) : statement.end();
    return insert(
        at,
        laidOut("\n" + lines + (manuscript.endsLine(statement) ? "" : "\n"), indentOf(statement)));
  }

  /** Goes above the comments that stand on the lines just before the statement. */
  public Edit insertBefore(Statement statement, String lines) {
    openParentOf(statement);
    int at = statement.start();
    while (manuscript.startsLine(statement) && manuscript.lineStart(at) > 0) {
      int above = manuscript.skip(manuscript.lineStart(manuscript.previousLineEnd(at)), SPACES);
      if (!manuscript.text().startsWith("//", above) && !manuscript.text().startsWith("#", above)) {
        break;
      }
      at = above;
    }
    return insert(at, laidOut(lines + "\n", indentOf(statement)));
  }

  /** Adds lines to the end of a statement's block, which it is given if it has none. */
  public Edit append(Statement statement, String lines) {
    String indent = manuscript.indentWithin(statement);
    String closing = manuscript.newline() + manuscript.indent(statement.start());
    String added = laidOut("\n" + lines, indent);
    if (!statement.hasBlock()) {
      return insert(statement.end(), " {" + added + closing + "}");
    } else if (manuscript.hasColon(statement)) {
      opened.put(statement.start(), statement);
      return insert(statement.end(), added);
    }
    int brace = statement.end() - 1;
    return manuscript.skip(manuscript.lineStart(brace), SPACES) == brace
        ? insert(manuscript.previousLineEnd(brace), added)
        : insert(brace, added + closing);
  }

  /** Adds lines to the end of the text. */
  public Edit append(String lines) {
    int end = manuscript.text().length();
    String before = manuscript.lineStart(end) == end ? "" : "\n";
    return insert(end, laidOut(before + lines + "\n", ""));
  }

  /** Takes out a statement and its block. A comment on its line stays. */
  public Edit remove(Statement statement) {
    removed.put(statement.start(), statement);
    return this;
  }

  /** Exchanges two statements, neither of which holds the other. */
  public Edit swap(Statement one, Statement other) {
    replace(one, manuscript.unindented(Span.of(other)));
    return replace(other, manuscript.unindented(Span.of(one)));
  }

  /** In order, and without those that fall within something that is taken out. */
  public List<Change> changes() {
    List<Change> all = new ArrayList<>(changes);
    Map<Integer, Statement> braced = new LinkedHashMap<>(opened);
    for (Statement statement : removed.values()) {
      all.add(removal(statement));
      Statement parent = manuscript.parent(statement);
      if (parent != null && manuscript.hasColon(parent) && isEmptied(parent)) {
        braced.put(parent.start(), parent);
      }
    }
    List<Statement> innermostFirst = new ArrayList<>(braced.values());
    innermostFirst.sort(Comparator.comparingInt(statement -> -statement.start()));
    for (Statement statement : innermostFirst) {
      if (!isRemoved(statement)) {
        addBraces(statement, all);
      }
    }
    all.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
    return withoutOverlaps(all);
  }

  public String result() {
    return Change.apply(changes(), manuscript.text());
  }

  private static List<Change> withoutOverlaps(List<Change> sorted) {
    List<Change> kept = new ArrayList<>();
    int end = 0;
    for (Change change : sorted) {
      if (change.from() >= end) {
        kept.add(change);
      } else if (change.to() > end) {
        kept.add(new Change(end, change.to(), change.insert()));
      }
      end = Math.max(end, change.to());
    }
    return kept;
  }

  private boolean isRemoved(Statement statement) {
    for (Statement each : manuscript.around(statement.start())) {
      if (removed.containsKey(each.start())) {
        return true;
      }
    }
    return false;
  }

  /** Whether all that was in a statement's block has been taken out. */
  boolean isEmptied(Statement statement) {
    for (Statement each : statement.block()) {
      if (!removed.containsKey(each.start())) {
        return false;
      }
    }
    return true;
  }

  private void addBraces(Statement statement, List<Change> all) {
    boolean empty = !opened.containsKey(statement.start());
    String first = empty ? "" : manuscript.newline() + manuscript.indentWithin(statement);
    String last = empty ? " " : manuscript.newline() + manuscript.indent(statement.start());
    all.add(new Change(statement.opener(), statement.block().get(0).start(), " {" + first));
    all.add(new Change(statement.end(), statement.end(), last + "}"));
  }

  private Change removal(Statement statement) {
    int next = manuscript.skip(statement.end(), SPACES + ";");
    if (manuscript.startsLine(statement) && next == manuscript.lineEnd(next)) {
      return new Change(manuscript.previousLineEnd(statement.start()), next, "");
    }
    Statement parent = manuscript.parent(statement);
    boolean endsColon = parent != null && parent.end() == statement.end();
    return new Change(statement.start(), endsColon ? statement.end() : next, "");
  }

  private boolean openParentOf(Statement statement) {
    Statement parent = manuscript.parent(statement);
    if (parent == null || !manuscript.hasColon(parent)) {
      return false;
    }
    opened.put(parent.start(), parent);
    return true;
  }

  private String indentOf(Statement statement) {
    Statement parent = manuscript.parent(statement);
    return parent == null || manuscript.startsLine(statement)
        ? manuscript.indent(statement.start())
        : manuscript.indentWithin(parent);
  }

  private Edit insert(int at, String text) {
    return replace(new Span(at, at), text);
  }

  /** Blank lines are not indented. */
  private String laidOut(String lines, String indent) {
    String newline = manuscript.newline();
    String indented = lines.replace("\n", newline + indent);
    return indented.replace(newline + indent + newline, newline + newline);
  }
}
