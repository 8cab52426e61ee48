package flatshade.engine.play;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.text.Split;
import java.util.ArrayList;
import java.util.List;

/**
 * What a game starts from: named values, the same whether they came from a page's parameters, the
 * command line or a replay. Immutable. An empty value counts as none.
 */
public final class Setup {
  public static final Setup EMPTY = new Setup(List.of(), List.of());

  private final List<String> names;
  private final List<String> values;

  private Setup(List<String> names, List<String> values) {
    this.names = names;
    this.values = values;
  }

  public Setup with(String name, String value) {
    List<String> newNames = new ArrayList<>(names);
    List<String> newValues = new ArrayList<>(values);
    int index = names.indexOf(name);
    if (index >= 0) {
      newNames.remove(index);
      newValues.remove(index);
    }
    if (!value.isEmpty()) {
      newNames.add(name);
      newValues.add(value);
    }
    return new Setup(newNames, newValues);
  }

  public Setup with(String name, int value) {
    return with(name, Integer.toString(value));
  }

  public List<String> names() {
    return new ArrayList<>(names);
  }

  public boolean has(String name) {
    return names.contains(name);
  }

  public String text(String name, String fallback) {
    int index = names.indexOf(name);
    return index < 0 ? fallback : values.get(index);
  }

  /** A whole number within limits; anything else is refused with a message. */
  public int number(String name, int fallback, int least, int most) {
    if (!has(name)) {
      return fallback;
    }
    String text = text(name, "");
    double value = Numbers.parse(text.trim());
    if (value >= least && value <= most && value == Numbers.floor(value)) {
      return Numbers.floor(value);
    }
    throw new BadInput(Message.of("engine.setup.not-a-number", name, least, most, text));
  }

  /**
   * One of a list of names, in any letter case; anything else is refused with the list and a guess.
   */
  public String choice(String name, String fallback, List<String> choices) {
    String text = text(name, fallback).trim();
    for (String choice : choices) {
      if (Names.same(choice, text)) {
        return choice;
      }
    }
    String all = String.join(", ", choices);
    String meant = Spelling.nearest(text, choices);
    throw new BadInput(
        meant.isEmpty()
            ? Message.of("engine.setup.unknown", name, text, all)
            : Message.of("engine.setup.misspelt", name, text, all, meant));
  }

  /** The parts of a value such as {@code you,hard}, trimmed. */
  public List<String> list(String name, String fallback) {
    return Split.fields(text(name, fallback));
  }
}
