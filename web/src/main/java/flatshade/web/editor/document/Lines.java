package flatshade.web.editor.document;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.edit.Span;
import flatshade.engine.world.text.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Finds lines as the reader counts them, from 1. */
public final class Lines {
  private final String text;
  private final List<Integer> starts = new ArrayList<>(List.of(0));

  public Lines(String text) {
    this.text = text;
    for (int i = 0; i < text.length(); i++) {
      if (Tokenizer.isLineEnd(text.charAt(i))) {
        starts.add(i + 1);
      }
    }
  }

  /** A line without its indentation; the nearest, if there is no such line. */
  public Span span(int line) {
    int index = Numbers.clamp(line - 1, 0, starts.size() - 1);
    int from = starts.get(index);
    int to = index + 1 < starts.size() ? starts.get(index + 1) - 1 : text.length();
    while (from < to && text.charAt(from) <= ' ') {
      from++;
    }
    return new Span(from, to);
  }
}
