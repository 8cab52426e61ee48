package flatshade.engine.world;

import flatshade.engine.script.Script;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves some of its area's objects as one, through a list of legs. A hidden one stands still.
 *
 * @param members the ids of the objects
 * @param running whether it starts by itself, and not by a script's STARTANIM
 * @param repeating whether it begins again, from where the objects were written, after its last leg
 */
public record Animation(
    Label label,
    List<Integer> members,
    List<Leg> legs,
    boolean running,
    boolean repeating,
    boolean visible)
    implements Item {

  @Override
  public Point position() {
    return Point.ZERO;
  }

  @Override
  public List<Script> scripts() {
    List<Script> scripts = new ArrayList<>();
    for (Leg leg : legs) {
      if (leg instanceof Leg.Cue cue) {
        scripts.add(cue.script());
      }
    }
    return scripts;
  }
}
