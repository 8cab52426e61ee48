package flatshade.engine.world.text.read;

import flatshade.engine.world.Origin;
import flatshade.engine.world.text.syntax.Mistake;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The mistakes found in one text, and the work done on it, which pieces could make endless. */
final class Tally {
  private static final int MOST_WORK = 1_000_000;
  private static final int MOST_OBJECTS = 50_000;
  private static final int MOST_MISTAKES = 30;

  /** What could have stood in the place of each unknown word, by where that starts. */
  final Map<Integer, Collection<String>> choices = new LinkedHashMap<>();

  private final String file;
  private final List<String> mistakes = new ArrayList<>();
  private int caught;
  private int work;
  private int objects;

  Tally(String file) {
    this.file = file;
  }

  Origin origin(int line) {
    return new Origin(file, line);
  }

  List<String> mistakes() {
    return mistakes;
  }

  /** Runs one step; a mistake in it is noted, so that the next step can find more. */
  void attempt(Runnable step) {
    if (caught >= MOST_MISTAKES) {
      return;
    }
    try {
      step.run();
    } catch (Mistake mistake) {
      caught++;
      String message = origin(mistake.line).describe(mistake.cause);
      if (!mistakes.contains(message)) {
        mistakes.add(message);
      }
    }
  }

  void spend(int words, int line) {
    work += words;
    if (work > MOST_WORK) {
      throw tooLarge(line, "a million words");
    }
  }

  void countObject(int line) {
    if (++objects > MOST_OBJECTS) {
      throw tooLarge(line, MOST_OBJECTS + " objects");
    }
  }

  private Mistake tooLarge(int line, String limit) {
    caught = MOST_MISTAKES;
    return new Mistake(line, "with its pieces and repeats, the world grows past " + limit);
  }
}
