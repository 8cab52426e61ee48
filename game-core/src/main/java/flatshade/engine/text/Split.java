package flatshade.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Cuts text up without {@code String.split}, whose regular expressions would cost a page 40 kB. */
public final class Split {
  private Split() {}

  /** What lies between any of some characters. No part is empty. */
  public static List<String> at(String separators, String text) {
    List<String> parts = new ArrayList<>();
    for (StringTokenizer rest = new StringTokenizer(text, separators); rest.hasMoreTokens(); ) {
      parts.add(rest.nextToken());
    }
    return parts;
  }

  /** The parts of {@code a, b}, trimmed. An empty one keeps its place, unless it is the last. */
  public static List<String> fields(String text) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int comma = text.indexOf(',', start);
      int end = comma < 0 ? text.length() : comma;
      parts.add(text.substring(start, end).trim());
      start = end + 1;
    }
    return parts;
  }
}
