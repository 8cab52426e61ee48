package flatshade.fuzz;

import flatshade.engine.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Damages one text, word by word, so that much of what comes out still loads. */
final class TextDamage {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[ \n])");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+ ?\n?");
  private static final List<String> NUMBERS =
      words(
          "0|0|1|2|-1|0.01|0.5|17|63|126|127|128|248|255|256|9999|-9999|65535|1/0|NaN"
              + "|2147483647|-2147483648|2147483648|2146959360|2146435072");
  private static final List<String> PUNCTUATION =
      words("{|}|:|;|\"|\"\"|\\|$|#|=|(((|%|\n|\r|\0|🚪");

  private final List<String> sample;
  private final List<String> oddities = new ArrayList<>(PUNCTUATION);

  /** Besides punctuation, it puts in the given phrases, which have a bar between them. */
  TextDamage(String sample, String phrases) {
    this.sample = List.of(BETWEEN_WORDS.split(sample, -1));
    oddities.addAll(words(phrases));
  }

  static List<String> words(String betweenBars) {
    return List.of(betweenBars.split("\\|", -1));
  }

  String next(Rng rng) {
    List<String> words = new ArrayList<>(sample);
    for (int edits = 1 + rng.below(1 + rng.below(5)); edits > 0 && !words.isEmpty(); edits--) {
      edit(words, rng);
    }
    String text = String.join("", words);
    return rng.below(40) == 0 ? text.substring(0, rng.below(text.length())) : text;
  }

  private void edit(List<String> words, Rng rng) {
    int at = rng.below(words.size());
    String ending = words.get(at).endsWith("\n") ? "\n" : " ";
    switch (rng.below(12)) {
      case 0 -> words.remove(at);
      case 1 -> words.add(at, rng.pick(oddities) + " ");
      case 2 -> words.set(at, rng.pick(oddities) + ending);
      case 3 -> words.set(at, rng.pick(words).strip() + ending);
      case 4 -> line(words, at).clear();
      case 5 -> {
        List<String> copy = List.copyOf(line(words, rng.below(words.size())));
        line(words, at).addAll(copy);
      }
      case 6 -> line(words, at).add(0, rng.pick(oddities) + " ");
      default -> {
        while (at < words.size() - 1 && !NUMBER.matcher(words.get(at)).matches()) {
          at++;
        }
        words.set(at, rng.pick(NUMBERS) + (words.get(at).endsWith("\n") ? "\n" : " "));
      }
    }
  }

  /** A view of the line that a word is in. */
  private static List<String> line(List<String> words, int at) {
    int from = at;
    while (from > 0 && !words.get(from - 1).endsWith("\n")) {
      from--;
    }
    int to = at;
    while (to < words.size() - 1 && !words.get(to).endsWith("\n")) {
      to++;
    }
    return words.subList(from, to + 1);
  }
}
