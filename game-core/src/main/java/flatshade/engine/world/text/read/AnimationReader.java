package flatshade.engine.world.text.read;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Script;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Leg;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an {@code animation} and its legs, once every object has an id. */
final class AnimationReader {
  static final String KEYWORD = "animation";

  private static final int MOST_LEGS = 200;
  private static final int MOST_SECONDS = 3600;
  private static final List<String> PARTS = List.of("running", "repeating");
  private static final List<String> LEGS = List.of("slide", "turn", "tip", "pause", "hold", "do");

  private final Words words;
  private final Declarations declarations;
  private final Function<List<Statement>, Script> scripts;
  private final Placement placement;
  private final List<Token> members = new ArrayList<>();
  private boolean running;
  private boolean repeating;

  AnimationReader(
      Words words, Declarations declarations, Function<List<Statement>, Script> scripts) {
    this.words = words;
    this.declarations = declarations;
    this.scripts = scripts;
    placement = words.scope.placement;
  }

  Draft read() {
    CommonParts parts = new CommonParts(words);
    if (!PARTS.contains(words.peek().keyword())) {
      parts.readLeadingName(List.of());
    }
    boolean listing = false;
    while (words.more()) {
      Token token = words.next("a part");
      String word = token.keyword();
      running |= word.equals("running");
      repeating |= word.equals("repeating");
      if (word.equals("with")) {
        listing = true;
      } else if (word.equals("at") || word.equals("from")) {
        throw words.mistake("an animation has no position; its objects start where they are");
      } else if (!PARTS.contains(word) && !parts.read(word)) {
        if (!listing) {
          throw parts.unknown(token, List.of("with", "running", "repeating"));
        }
        members.add(token);
      }
    }
    boolean visible = parts.visible();
    return parts.draft(
        (label, none) -> new Animation(label, memberIds(), legs(), running, repeating, visible));
  }

  private List<Integer> memberIds() {
    List<Integer> ids = new ArrayList<>();
    for (Token member : members) {
      if (!member.isNumber()
          && words.scope.find(member.name()).isEmpty()
          && !declarations.sharedScope().find(member.name()).isEmpty()) {
        throw words.mistake("'" + member.text() + "' is shared, so its animation must be too");
      }
      ids.addAll(declarations.objectIds(words, member, words.scope, false));
    }
    return ids;
  }

  private List<Leg> legs() {
    if (words.block().size() > MOST_LEGS) {
      throw words.mistake("an animation can have only " + MOST_LEGS + " steps");
    }
    List<Leg> legs = new ArrayList<>();
    for (Statement each : words.block()) {
      legs.add(leg(new Words(each, words.scope)));
    }
    return legs;
  }

  private Leg leg(Words step) {
    if (step.keyword.equals("do")) {
      return new Leg.Cue(scripts.apply(step.block()));
    }
    Leg leg =
        switch (step.keyword) {
          case "slide" -> slide(step);
          case "turn", "tip" -> turn(step);
          case "pause" -> new Leg.Slide(Point.ZERO, ticks(step), Leg.Pace.EVENLY);
          case "hold" -> new Leg.Hold();
          default -> throw step.unknown("step of an animation", step.all().get(0), LEGS);
        };
    step.end();
    return leg;
  }

  private Leg slide(Words step) {
    step.skip("by");
    Point by = placement.apply(step.point()).minus(placement.offset());
    return new Leg.Slide(by, duration(step), pace(step));
  }

  private Leg turn(Words step) {
    boolean tip = step.keyword.equals("tip");
    int degrees = step.degrees();
    step.skip("degrees");
    Direction towards = Direction.UP;
    if (tip) {
      step.skip("towards");
      towards = placement.apply(step.direction());
      if (towards.axis() == 1) {
        throw step.mistake("things tip towards north, east, south or west");
      }
    }
    return new Leg.Turn(towards, degrees, pivot(step, tip), duration(step), pace(step));
  }

  /** The height of an upright axis means nothing, so a turn's is left out. */
  private @Nullable Point pivot(Words step, boolean withHeight) {
    if (!step.skip("around")) {
      return null;
    }
    int least = -Words.MOST_CELLS;
    Point pivot =
        withHeight
            ? placement.apply(step.point())
            : placement.apply(new Point(step.length(least), 0, step.length(least))).with(1, 0);
    Words.insistNear(pivot, step.line);
    return pivot;
  }

  private static int duration(Words step) {
    if (!step.skip("in")) {

      throw step.mistake(
          "expected how many seconds it takes, as 'in 2', but found " + step.found());
    }
    return ticks(step);
  }

  private static int ticks(Words step) {
    int ticks = Numbers.round(step.number(0, MOST_SECONDS) * Leg.TICKS_PER_SECOND);
    if (!step.skip("seconds")) {
      step.skip("second");
    }
    return ticks;
  }

  private static Leg.Pace pace(Words step) {
    return step.more() ? Leg.Pace.values()[step.choice("pace", Vocabulary.PACES)] : Leg.Pace.EVENLY;
  }
}
