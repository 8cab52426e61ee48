package flatshade.web.freescape.play;

import flatshade.engine.math.Numbers;

/**
 * A saved game in its slot. Version 2 is stored as {@code 2,MILLISECONDS,TEXT}; version 1 was the
 * text alone.
 *
 * @param made milliseconds since 1970, or 0 if that is not known
 */
public record Save(SaveSlots.Slot slot, String text, long made) {
  private static final String VERSION = "2,";

  static Save read(SaveSlots.Slot slot, String stored) {
    int end = stored.startsWith(VERSION) ? stored.indexOf(',', VERSION.length()) : -1;
    double made = end < 0 ? Double.NaN : Numbers.parse(stored.substring(VERSION.length(), end));
    return made >= 0
        ? new Save(slot, stored.substring(end + 1), (long) made)
        : new Save(slot, stored, 0);
  }

  String stored() {
    return VERSION + made + "," + text;
  }

  Save movedTo(SaveSlots.Slot other) {
    return new Save(other, text, made);
  }
}
