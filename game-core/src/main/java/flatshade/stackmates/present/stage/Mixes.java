package flatshade.stackmates.present.stage;

import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Unit;

/** Finds the ingredients behind an event, for the picture and the sound alike. */
public final class Mixes {
  private Mixes() {}

  /** Those of a shot that was fired, or of what was opened or built; none for any other event. */
  public static Mix of(Match match, Event event) {
    if (event instanceof Event.Fired shot) {
      Entity shooter = match.find(shot.unit());
      return shooter instanceof Unit unit ? unit.shotMix() : builtInto(match, shot.unit());
    } else if (event instanceof Event.Opened opened) {
      return builtInto(match, opened.product());
    }
    return event instanceof Event.FieldBuilt built ? builtInto(match, built.stack()) : Mix.PLAIN;
  }

  private static Mix builtInto(Match match, int id) {
    Entity entity = match.find(id);
    return entity instanceof Actor actor
        ? actor.mix
        : entity instanceof Pickup pickup ? pickup.mix : Mix.PLAIN;
  }

  /** Whether a blast is only what an ingredient adds to a bullet or a kick: many come a second. */
  public static boolean isPop(Content content, Event.Exploded blast) {
    for (int i = 0; i < content.ingredients.size(); i++) {
      if (content.ingredients.get(i).above().blast() == blast.radius()) {
        return true;
      }
    }
    return false;
  }
}
