package flatshade.engine;

import java.util.Collection;

/** Guesses at what a misspelt word was meant to be. */
public final class Spelling {
  /** Beyond this many choices, or letters, a guess costs more than it helps. */
  private static final int MAX_CHOICES = 5000;

  private static final int MAX_LETTERS = 30;
  private static final int MAX_LISTED = 12;

  private Spelling() {}

  /** The end of a message about an unknown word: the likely word, or else a short list of all. */
  public static String advice(String word, Collection<String> choices) {
    if (choices.isEmpty() || choices.size() > MAX_CHOICES) {
      return "";
    }
    String nearest = nearest(word, choices);
    if (!nearest.isEmpty()) {
      return "; did you mean '" + nearest + "'?";
    }
    return choices.size() > MAX_LISTED ? "" : "; the choices are " + String.join(", ", choices);
  }

  /** The choice that the word is probably a slip for, or "" if none is near. */
  public static String nearest(String word, Collection<String> choices) {
    String folded = Names.fold(word);
    String best = "";
    int limit = folded.length() < 6 ? 2 : 3;
    for (String choice : choices) {
      if (folded.length() <= MAX_LETTERS && Math.abs(choice.length() - folded.length()) < limit) {
        int slips = slips(folded, choice);
        if (slips < limit) {
          limit = slips;
          best = choice;
        }
      }
    }
    return best;
  }

  /** Edit distance, where swapping two neighbours is one slip. */
  private static int slips(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
