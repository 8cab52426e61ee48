package flatshade.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player reads comes from a table of messages, so no string in the page's code is prose. */
class NoWordsInCodeTest {
  /**
   * Build tools, the editor, GLSL, and the labels that version 1 stored, which no player is shown.
   */
  private static final Pattern NOT_FOR_PLAYERS =
      Pattern.compile(".*/web/(build|editor)/.*|.*Shaders\\.java|.*/StoredOption\\.java");

  /** Codes of keys and pads, and their stems, that look like English. A symbol may follow. */
  private static final Pattern CONTROL_CODE =
      Pattern.compile(
          "(Add|Alt|Arrow|Axis|Backquote|Backslash|Backspace|Comma|Control|Decimal|Delete|Digit"
              + "|Divide|End|Enter|Equal|Escape|Home|Insert|Key|Meta|Minus|Mouse|Multiply|Numpad"
              + "|Pad|Page|Period|Quote|Semicolon|Shift|Slash|Space|Subtract|Tab)[^A-Za-z ]?");

  /** How a shader starts, and a file of ours. */
  private static final Pattern HEADING = Pattern.compile("#version |flatshade-");

  private static final Pattern CAPITALISED = Pattern.compile("\\b[A-Z][a-z]+\\b");
  private static final Pattern SPACED = Pattern.compile("[A-Za-z]{2} | [A-Za-z]{2}");
  private static final Pattern BARE_WORD = Pattern.compile("[A-Za-z]{2,}[.!?]?");
  private static final Pattern SHOWS_TEXT = Pattern.compile(".*\\.(text|show|pin|also)");
  private static final Pattern CSS_CLASS = Pattern.compile("\\.([a-z][a-z0-9-]*)");

  private final Set<String> cssClasses = new HashSet<>();

  NoWordsInCodeTest() throws IOException {
    for (Path sheet : files("../src-main-webapp", ".css")) {
      cssClasses.addAll(
          CSS_CLASS
              .matcher(Files.readString(sheet))
              .results()
              .map(m -> m.group(1))
              .collect(toSet()));
    }
  }

  @Test
  void noStringInThePagesCodeIsProse() throws IOException {
    List<Path> sources =
        files("src/main/java", ".java").stream()
            .filter(file -> !NOT_FOR_PLAYERS.matcher(file.toUri().getPath()).matches())
            .toList();

    assertThat(sources).isNotEmpty();
    assertThat(prose(sources)).as("strings that belong in a table of messages").isEmpty();
  }

  @Test
  void proseIsToldFromNames(@TempDir Path folder) throws IOException {
    String source =
        """
        class A {
          void fill() {
            screen.button("Back", "no save here", count + " left");
            line.div("button primary").text("empty").text(words.text("a.b.c"));
            bind("Escape", "KeyW", "aria-label");
            throw new IllegalStateException("A fault of ours");
          }
        }""";

    assertThat(prose(List.of(Files.writeString(folder.resolve("A.java"), source))))
        .containsExactly("A.java: Back", "A.java: no save here", "A.java:  left", "A.java: empty");
  }

  private List<String> prose(List<Path> sources) throws IOException {
    List<String> found = new ArrayList<>();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        new Literals(Path.of(unit.getSourceFile().getName()), found).scan(unit, null);
      }
    }
    return found;
  }

  private boolean isProse(String text, Tree user) {
    if (user instanceof MethodInvocationTree call
        && call.getArguments().size() == 1
        && SHOWS_TEXT.matcher(call.getMethodSelect().toString().replace('\n', ' ')).matches()
        && BARE_WORD.matcher(text).matches()) {
      return true;
    }
    if (CAPITALISED.matcher(text).find()) {
      return !CONTROL_CODE.matcher(text).matches();
    }
    return SPACED.matcher(text).find() && !isClassList(text) && !HEADING.matcher(text).lookingAt();
  }

  /** A list may hold a class with no style, for scripts and tests to find the element by. */
  private boolean isClassList(String text) {
    List<String> words = List.of(text.trim().split(" +", -1));
    long styled = words.stream().filter(cssClasses::contains).count();
    return styled >= Math.max(1, words.size() - 1);
  }

  private static List<Path> files(String folder, String ending) throws IOException {
    try (Stream<Path> found = Files.walk(Path.of(folder))) {
      return found.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  /** Passes over scripts in annotations, and faults that only a programmer reads. */
  private final class Literals extends TreePathScanner<Void, Void> {
    private final Path file;
    private final List<String> found;

    Literals(Path file, List<String> found) {
      this.file = file;
      this.found = found;
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void none) {
      return null;
    }

    @Override
    public Void visitNewClass(NewClassTree made, Void none) {
      boolean fault = made.getIdentifier().toString().endsWith("Exception");
      return fault ? null : super.visitNewClass(made, null);
    }

    @Override
    public Void visitLiteral(LiteralTree literal, Void none) {
      if (literal.getValue() instanceof String text
          && isProse(text, getCurrentPath().getParentPath().getLeaf())) {
        found.add(file.getFileName() + ": " + text);
      }
      return null;
    }
  }
}
