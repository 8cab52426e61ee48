package flatshade.engine.world.text.write;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Leg;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Lengths;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Writes an animation and its legs. */
public final class AnimationWriter {
  private AnimationWriter() {}

  public static List<String> lines(Animation animation, Glossary glossary, int areaId) {
    StringBuilder head = new StringBuilder("animation");
    String name = animation.label().name();
    head.append(name.isEmpty() ? "" : " named " + Quoting.name(name));
    head.append(" id ").append(animation.id());
    head.append(animation.running() ? " running" : "");
    head.append(animation.repeating() ? " repeating" : "");
    head.append(animation.visible() ? "" : " hidden");
    head.append(animation.members().isEmpty() ? "" : " with");
    for (int member : animation.members()) {
      head.append(' ').append(member);
    }
    List<String> body = new ArrayList<>();
    for (Leg leg : animation.legs()) {
      if (leg instanceof Leg.Cue cue) {
        ScriptWriter writer = new ScriptWriter(glossary, areaId, cue.script(), false);
        body.addAll(ScriptWriter.braced("do", writer.instructions()));
      } else {
        body.add(move(leg));
      }
    }
    return ScriptWriter.braced(head.toString(), body);
  }

  private static String move(Leg leg) {
    String seconds = Numbers.format((double) leg.ticks() / Leg.TICKS_PER_SECOND, 2);
    if (leg instanceof Leg.Slide slide) {
      return slide.by().equals(Point.ZERO) && slide.pace() == Leg.Pace.EVENLY
          ? "pause " + seconds
          : "slide " + Lengths.text(slide.by()) + " in " + seconds + pace(slide.pace());
    }
    return leg instanceof Leg.Turn turn
        ? turn(turn) + " in " + seconds + pace(turn.pace())
        : "hold";
  }

  private static String turn(Leg.Turn turn) {
    Point pivot = turn.pivot();
    if (turn.towards() == Direction.UP) {
      return "turn "
          + turn.degrees()
          + (pivot == null
              ? ""
              : " around " + Lengths.text(pivot.x()) + " " + Lengths.text(pivot.z()));
    }
    String towards = Vocabulary.word(turn.towards());
    String around = pivot == null ? "" : " around " + Lengths.text(pivot);
    return "tip " + turn.degrees() + " towards " + towards + around;
  }

  private static String pace(Leg.Pace pace) {
    return pace == Leg.Pace.EVENLY ? "" : " " + Vocabulary.PACES.get(pace.ordinal());
  }
}
