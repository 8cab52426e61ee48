package flatshade.fuzz;

import flatshade.engine.math.Rng;

/** Damages one short text, letter by letter. */
final class LetterDamage {
  private final String sample;
  private final String letters;

  /** Takes the letters that it may put in. */
  LetterDamage(String sample, String letters) {
    this.sample = sample;
    this.letters = letters;
  }

  String next(Rng rng) {
    StringBuilder text = new StringBuilder(sample);
    for (int edits = 1 + rng.below(3); edits > 0 && !text.isEmpty(); edits--) {
      int at = rng.below(text.length());
      char letter = letters.charAt(rng.below(letters.length()));
      switch (rng.below(9)) {
        case 0, 1, 2 -> text.setCharAt(at, letter);
        case 3, 4 -> text.insert(at, letter);
        case 5 -> text.insert(at, String.valueOf(letter).repeat(rng.below(20)));
        case 6, 7 -> text.deleteCharAt(at);
        default -> text.setLength(at);
      }
    }
    return text.toString();
  }
}
