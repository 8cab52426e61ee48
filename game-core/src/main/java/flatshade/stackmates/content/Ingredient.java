package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import java.util.Collections;
import java.util.List;

/**
 * A special crate. In a build's bottom layer it changes how the result moves, and in the top layer
 * how it hits.
 *
 * @param model the ornament on its crate, and on whatever is made with it
 */
public record Ingredient(Label label, int colour, Word model, Word sound, Below below, Above above)
    implements Named {
  /**
   * What it does from the bottom layer: to a weapon's shots, or to a unit or a vehicle.
   *
   * @param name the word that it adds to the result's name
   * @param shots what it does for a weapon, in words
   * @param moves the same for a unit or a vehicle
   * @param shotSpeed a share of the usual, as are the reloading time and the pace
   * @param leap cells added to a jump
   * @param bounces how many more times a shot strikes
   * @param homing degrees that a shot turns in a tick
   * @param attracts from how many cells away loose crates slide to it
   */
  public record Below(
      Message name,
      Message shots,
      Message moves,
      double shotSpeed,
      double reloads,
      int bounces,
      double homing,
      double pace,
      double leap,
      double attracts) {
    static final Below NONE =
        new Below(Message.NONE, Message.NONE, Message.NONE, 1, 1, 0, 0, 1, 0, 0);
  }

  /**
   * What it does from the top layer, to every shot and kick.
   *
   * @param power the share of the usual damage
   * @param blast the radius that it gives a hit, of which a hit that has one already gains half
   */
  public record Above(
      Message name, Message hits, double power, double blast, List<Integer> effects) {
    static final Above NONE =
        new Above(Message.NONE, Message.NONE, 1, 0, Collections.nCopies(Effect.ALL.size(), 0));

    public int amount(Effect effect) {
      return effects.get(effect.ordinal());
    }
  }

  static Ingredient read(Fields fields) {
    Label label = fields.label("title");
    return new Ingredient(
        label,
        fields.colour() & 0xFFFFFF,
        fields.word("model"),
        fields.word("sound"),
        new Below(
            name(fields, "below", label),
            fields.words("shots", true),
            fields.words("moves", true),
            fields.number("shot-speed", 0.5, 2, 1),
            fields.number("reloads", 0.25, 4, 1),
            fields.whole("bounces", 0, 3, 0),
            fields.number("homing", 0, 12, 0),
            fields.number("pace", 0.5, 2, 1),
            fields.number("leap", 0, 4, 0),
            fields.number("attracts", 0, 8, 0)),
        new Above(
            name(fields, "above", label),
            fields.words("hits", true),
            fields.number("power", 0.1, 4, 1),
            fields.number("blast", 0, 3, 0),
            fields.effects()));
  }

  private static Message name(Fields fields, String layer, Label label) {
    Message name = fields.words(layer, true);
    return name.equals(Message.NONE) ? label.title() : name;
  }
}
