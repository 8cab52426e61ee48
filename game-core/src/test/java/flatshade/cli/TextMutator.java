package flatshade.cli;

import flatshade.engine.math.Rng;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Damages world text: mostly word by word, so that much of it still loads and can be played. */
final class TextMutator {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[ \n])");
  private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+ ?\n?");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "0",
          "1",
          "2",
          "-1",
          "0.01",
          "0.5",
          "17",
          "63",
          "126",
          "127",
          "128",
          "248",
          "255",
          "256",
          "9999",
          "-9999",
          "65535",
          "2147483648",
          "1/0");
  private static final List<String> ODDITIES =
      List.of(
          "{",
          "}",
          ":",
          ";",
          "\"",
          "\"\"",
          "\\",
          "$",
          "$i",
          "#",
          "=",
          "(((",
          "\n",
          "\u0000",
          "🚪",
          "none",
          "self",
          "hidden",
          "id 0",
          "id 255",
          "scale 255",
          "turn 90",
          "else",
          "endif",
          "repeat 9999:",
          "repeat 40 by 1 0 1:",
          "place hut with target=1",
          "loop 255;",
          "again;",
          "run self;",
          "goto 1;",
          "swap vehicle;",
          "shared",
          "castle-master",
          "dark-side",
          "total-eclipse",
          "stackmates",
          "driller");

  private final Rng rng;

  TextMutator(int seed) {
    rng = new Rng(seed);
  }

  byte[] mutate(List<String> samples) {
    List<String> words = new ArrayList<>(List.of(BETWEEN_WORDS.split(rng.pick(samples), -1)));
    for (int edits = 1 + rng.below(1 + rng.below(5)); edits > 0; edits--) {
      edit(words);
    }
    String text = String.join("", words);
    byte[] bytes =
        text.getBytes(rng.below(20) == 0 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    if (rng.below(10) == 0) {
      bytes[rng.below(bytes.length)] = (byte) rng.nextInt();
    }
    return rng.below(40) == 0 ? Arrays.copyOf(bytes, rng.below(bytes.length)) : bytes;
  }

  private void edit(List<String> words) {
    int at = rng.below(words.size());
    String ending = words.get(at).endsWith("\n") ? "\n" : " ";
    switch (rng.below(10)) {
      case 0 -> words.remove(at);
      case 1 -> words.add(at, rng.pick(ODDITIES) + " ");
      case 2 -> words.set(at, rng.pick(ODDITIES) + ending);
      case 3 -> words.set(at, rng.pick(words).strip() + ending);
      case 4 -> line(words, at).clear();
      case 5 -> {
        List<String> copy = List.copyOf(line(words, rng.below(words.size())));
        line(words, at).addAll(copy);
      }
      case 6 -> line(words, at).add(0, rng.pick(ODDITIES) + " ");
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
