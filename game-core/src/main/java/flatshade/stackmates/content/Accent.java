package flatshade.stackmates.content;

import flatshade.engine.math.Rng;

/**
 * How a class or a rival sounds when it talks. No rule reads it.
 *
 * @param pitch in hertz
 * @param pace syllables a second
 * @param timbre from 0, a hum, to 1, a rasp
 * @param lilt how many semitones its pitch strays either way
 */
public record Accent(double pitch, double pace, double timbre, double lilt) {
  /** What a row leaves out comes from its name, so that every row has a voice of its own. */
  static Accent read(Fields fields) {
    Rng own = new Rng(fields.id.hashCode());
    return new Accent(
        fields.number("pitch", 60, 900, own.between(120, 480)),
        fields.number("pace", 3, 20, own.between(7, 13)),
        fields.number("timbre", 0, 1, own.nextDouble()),
        fields.number("lilt", 0, 12, own.between(2, 6)));
  }
}
