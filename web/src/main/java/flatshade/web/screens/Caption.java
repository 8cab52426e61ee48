package flatshade.web.screens;

import flatshade.engine.math.Numbers;
import flatshade.web.dom.El;

/** Words over the play. A text that would cover too much of it is shown a page at a time. */
public final class Caption {
  private static final int LETTERS_A_SECOND = 20;
  private static final int FEWEST_LETTERS = 40;

  /** The last page stays for the time of at least so many more letters. Then the first returns. */
  private static final int REST_LETTERS = 30;

  private final El element;
  private final int pixelsALetter;
  private final int mostLetters;
  private String text = "";
  private double since;

  /** A page has one letter for so many square CSS pixels of the picture, up to a limit. */
  public Caption(El element, int pixelsALetter, int mostLetters) {
    this.element = element;
    this.pixelsALetter = pixelsALetter;
    this.mostLetters = mostLetters;
  }

  /** How long a text takes to be shown once. */
  public static double seconds(String text) {
    return withRest(text) / (double) LETTERS_A_SECOND;
  }

  private static int withRest(String text) {
    return text.length() + Math.max(REST_LETTERS, text.length() / 4);
  }

  /** Shows the page that is due at a time in seconds, over a picture of so many square pixels. */
  public void show(String newText, double now, double area) {
    if (!newText.equals(text) || now < since) {
      text = newText;
      since = now;
    }
    int letters = Numbers.clamp(Numbers.floor(area / pixelsALetter), FEWEST_LETTERS, mostLetters);
    int read = Numbers.floor((now - since) * LETTERS_A_SECOND) % withRest(text);
    element.text(page(text, letters, read));
  }

  /** The page that holds the letter at an index, or else the last. */
  static String page(String text, int letters, int index) {
    int start = 0;
    while (text.length() - start > letters) {
      int end = pageEnd(text, start, letters);
      if (index < end) {
        return text.substring(start, end).trim() + "\u00a0…";
      }
      start = end;
    }
    return start == 0 ? text : text.substring(start).trim();
  }

  /** After a sentence or else a word, if one ends in the page's second half. */
  private static int pageEnd(String text, int start, int letters) {
    int afterWord = 0;
    for (int end = start + letters; end > start + letters / 2; end--) {
      if (text.charAt(end) <= ' ') {
        if (".!?".indexOf(text.charAt(end - 1)) >= 0) {
          return end;
        }
        afterWord = Math.max(afterWord, end);
      }
    }
    int full = start + letters;
    return afterWord > 0 ? afterWord : full - (Character.isLowSurrogate(text.charAt(full)) ? 1 : 0);
  }
}
