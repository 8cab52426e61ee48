package flatshade.web.editor.drafts;

import flatshade.engine.math.Numbers;

/**
 * One saved state of a text. It is stored as a heading, a blank line and the text, so that the text
 * can be found whatever has become of the rest:
 *
 * <pre>
 * flatshade-draft 1
 * saved 1767225600000
 * title Back Yard
 * source own
 * newline lf
 * </pre>
 *
 * @param saved milliseconds since 1970; 0 if that is not known
 * @param commercial whether it began as a game file, and so gets no link
 * @param crlf whether its file's lines end as on Windows; in {@code text} they never do
 */
public record Draft(long saved, String title, boolean commercial, boolean crlf, String text) {
  private static final String HEADING = "flatshade-draft 1";

  /** A text as a file or a link has it. */
  public static Draft of(String file, boolean commercial) {
    return new Draft(0, "", commercial, file.contains("\r\n"), withPlainEndings(file));
  }

  /** Never refuses: what cannot be read as a heading is text. */
  static Draft read(String stored) {
    int blank = stored.indexOf("\n\n");
    String heading = blank < 0 ? "" : stored.substring(0, blank + 1);
    boolean headed = heading.contains("flatshade-draft ") || heading.contains("\nnewline ");
    double saved = Numbers.parse(field(heading, "saved"));
    return new Draft(
        saved > 0 ? (long) saved : 0,
        field(heading, "title"),
        field(heading, "source").equals("game"),
        field(heading, "newline").equals("crlf"),
        withPlainEndings(headed ? stored.substring(blank + 2) : stored));
  }

  String write() {
    return String.join(
        "\n",
        HEADING,
        "saved " + saved,
        "title " + title.replace('\n', ' '),
        "source " + (commercial ? "game" : "own"),
        "newline " + (crlf ? "crlf" : "lf"),
        "",
        text);
  }

  /** The text with the line endings that it came with. */
  public String file() {
    return crlf ? text.replace("\n", "\r\n") : text;
  }

  private static String withPlainEndings(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  private static String field(String heading, String name) {
    int line = heading.indexOf("\n" + name + " ");
    int from = line + name.length() + 2;
    return line < 0 ? "" : heading.substring(from, heading.indexOf('\n', from));
  }
}
