package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Verb;
import flatshade.freescape.styles.classic.Classic;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays actions written as words, such as {@code forward} or {@code fire:103,52}, in classic style
 * and out of real time: an action takes no time beyond its scripts' DELAYs.
 */
public final class Playback {
  private static final int MOST_ACTIONS = 1_000_000;
  private static final int LONGEST_WAIT = 99_999;
  private static final List<String> WORDS = words();

  private final Simulation simulation;
  private final Classic classic;
  private @Nullable LiveItem touched;

  public Playback(Simulation simulation) {
    this(new Classic(simulation));
  }

  Playback(Classic classic) {
    this.classic = classic;
    simulation = classic.simulation();
    // Some entrances are in mid-air.
    classic.fallIfUnsupported();
  }

  /**
   * Splits text into actions; {@code forward*3} gives three. As in world text, letter case means
   * nothing, commas and semicolons are spaces, and {@code #} or {@code //} starts a comment.
   */
  public static List<String> parse(String text) {
    List<String> actions = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean comment = false;
    String folded = Names.fold(text) + "\n";
    for (int at = 0; at < folded.length(); at++) {
      char letter = folded.charAt(at);
      comment =
          !Tokenizer.isLineEnd(letter) && (comment || letter == '#' || folded.startsWith("//", at));
      boolean gap =
          comment
              || letter <= ' '
              || Tokenizer.isLineEnd(letter)
              || ",;\u00A0\uFEFF".indexOf(letter) >= 0;
      if (!gap || (letter == ',' && !comment && lacksRow(word))) {
        word.append(letter);
      } else if (word.length() > 0 && word.charAt(word.length() - 1) != ',') {
        addRepeated(word.toString(), actions);
        word.setLength(0);
      }
    }
    if (word.length() > 0) {
      addRepeated(word.toString(), actions);
    }
    return actions;
  }

  /** The comma of {@code fire:103,52} is part of the action. */
  private static boolean lacksRow(StringBuilder word) {
    String action = word.toString();
    return (action.startsWith("fire:") || action.startsWith("use:")) && action.indexOf(',') < 0;
  }

  private static void addRepeated(String word, List<String> actions) {
    int star = word.indexOf('*');
    String action = star < 0 ? word : word.substring(0, star);
    int times = star < 0 ? 1 : whole(word, word.substring(star + 1), MOST_ACTIONS);
    arguments(action);
    if (actions.size() + times > MOST_ACTIONS) {
      throw new BadInput("That is more than a million actions.");
    }
    for (int i = 0; i < times; i++) {
      actions.add(action);
    }
  }

  /** Checks an action, and gives the numbers after its colon; a wait's is in ticks. */
  private static int[] arguments(String action) {
    String value = action.substring(action.indexOf(':') + 1);
    int comma = value.indexOf(',');
    if (action.startsWith("wait:")) {
      double seconds = Numbers.parse(value);
      if (seconds >= 0 && seconds <= LONGEST_WAIT) {
        return new int[] {Numbers.round(seconds * Simulation.TICKS_PER_SECOND)};
      }
    } else if (action.startsWith("until:")) {
      return new int[] {whole(action, value, LONGEST_WAIT * Simulation.TICKS_PER_SECOND)};
    } else if ((action.startsWith("fire:") || action.startsWith("use:")) && comma > 0) {
      int column = whole(action, value.substring(0, comma), 207);
      return new int[] {column, whole(action, value.substring(comma + 1), 111)};
    } else if (WORDS.contains(action)) {
      return new int[0];
    }
    throw new BadInput(
        "\""
            + action
            + "\" is not an action. Try: "
            + String.join(" ", WORDS)
            + " fire:COLUMN,ROW use:COLUMN,ROW wait:SECONDS until:CLOCK");
  }

  private static int whole(String action, String text, int most) {
    double value = Numbers.parse(text);
    if (!(value >= 0 && value <= most && value == Numbers.floor(value))) {
      throw new BadInput(action + ": expected a whole number up to " + most + ", not " + text);
    }
    return Numbers.floor(value);
  }

  /** What the last action touched, shot or used. */
  public @Nullable LiveItem touched() {
    return touched;
  }

  /** Plays one action to its end. Afterwards the panel's events are those of this action. */
  public void play(String action) {
    int[] numbers = arguments(action);
    simulation.panel().clearEvents();
    touched = null;
    // A game may open with a pass of its own.
    if (simulation.clock() == 0) {
      simulation.finishScripts(classic);
    }
    if (numbers.length == 1) {
      int until = action.startsWith("wait:") ? simulation.clock() + numbers[0] : numbers[0];
      while (simulation.clock() < until && simulation.ending() == null) {
        simulation.tick(classic);
        finish();
      }
    } else if (numbers.length == 2) {
      if (!classic.picture().contains(numbers[0], numbers[1])) {
        throw new BadInput(action + ": that pixel is outside this game's picture.");
      }
      classic.aimAt(numbers[0], numbers[1]);
      press(action.substring(0, action.indexOf(':')));
      classic.centreSights();
    } else {
      press(action);
    }
  }

  private void press(String word) {
    classic.press(buttonFor(word));
    touched = classic.touched();
    finish();
  }

  private void finish() {
    simulation.finishScripts(classic);
    classic.fallIfUnsupported();
    simulation.finishScripts(classic);
  }

  /** Another game's verb presses nothing. */
  private int buttonFor(String word) {
    for (PlayerAction action : PlayerAction.values()) {
      if (action.word().equals(word)) {
        return action.bit();
      }
    }
    for (Verb verb : simulation.title().verbs()) {
      if (verb.word().equals(word)) {
        return verb.bit();
      }
    }
    return 0;
  }

  private static List<String> words() {
    Set<String> words = new LinkedHashSet<>();
    for (PlayerAction action : PlayerAction.values()) {
      words.add(action.word());
    }
    for (Verb verb : Titles.verbs()) {
      words.add(verb.word());
    }
    words.remove("");
    return new ArrayList<>(words);
  }
}
