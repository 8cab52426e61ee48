package flatshade.engine.world.edit;

import static java.util.Objects.requireNonNull;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Clauses.Clause;
import flatshade.engine.world.text.syntax.Sides;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The paint brush and the eyedropper. */
public final class Painting {
  private Painting() {}

  /** Gives every solid and prop of some things one colour all over. */
  public static Revision paint(Plot plot, List<Thing> things, Swatch swatch) {
    Revision revision = new Revision(plot, things);
    Edit edit = revision.edit();
    String word = swatch.use(plot, edit);
    Set<String> done = new LinkedHashSet<>();
    boolean any = false;
    for (Thing thing : things) {
      for (int index : thing.indices()) {
        Thing object = requireNonNull(plot.object(index));
        boolean takesPaint =
            object.item() instanceof Solid
                || object.item() instanceof Sensor
                || (object.item() instanceof Prop && object.clauses().endOfValues() == 2);
        any |= takesPaint;
        if (takesPaint && done.add(Integer.toString(object.statement().start()))) {
          coat(plot, edit, object, word, done);
        }
      }
    }
    if (!any) {
      throw new Refusal("That takes no paint.");
    }
    return revision.apply(edit);
  }

  /** Paints the face of a solid that looks one way in the area. */
  public static Revision paintFace(Plot plot, Thing object, Direction side, Swatch swatch) {
    if (!(object.item() instanceof Solid)) {
      return paint(plot, List.of(object), swatch);
    }
    Revision revision = new Revision(plot, List.of(object));
    Edit edit = revision.edit();
    String face = nameOfFace(object, side);
    List<Clause> coats = coats(object);
    Clause last = coats.isEmpty() ? null : coats.get(coats.size() - 1);
    String word = swatch.use(plot, edit);
    if (last != null && last.word().equals(face) && !isNamed(valueOf(object, last))) {
      edit.replace(valueOf(object, last), word);
    } else {
      // A flat shape with one side painted has no other, so a bare one is given both.
      boolean flat = last == null && object.item() instanceof Solid solid && solid.shape().flat();
      edit.addWords(object.statement(), (flat ? "colour" : face) + " " + word);
    }
    return revision.apply(edit);
  }

  /** What a solid's face or a prop is painted with; null if the text does not say. */
  public static @Nullable Swatch pick(Plot plot, Thing object, Direction side, int material) {
    String face = nameOfFace(object, side);
    String word = "";
    for (Clause coat : coats(object)) {
      String part = coat.word();
      if (part.equals("faces")) {
        word = "";
      } else if (part.equals(face)
          || isAllOver(coat)
          || (part.equals("sides") && side.axis() != 1)) {
        word = object.source().values().get(coat.index() + coat.count()).text();
      }
    }
    Swatch known = Swatch.find(plot.kit().swatches(plot), word);
    if (known != null || Rgb.parse(word) >= 0) {
      return known != null ? known : Swatch.of(Rgb.parse(word));
    } else if (material == 0) {
      return null;
    }
    int rgb = plot.area().palette().colour(material);
    return word.isEmpty() ? Swatch.of(rgb) : new Swatch(word, rgb);
  }

  private static void coat(Plot plot, Edit edit, Thing object, String word, Set<String> done) {
    List<Clause> coats = coats(object);
    String usual =
        object.item() instanceof Solid solid && !solid.shape().flat()
            ? plot.kit().coat()
            : "colour";
    for (int i = 1; i < coats.size(); i++) {
      edit.removeWords(object.statement(), coats.get(i).index(), coats.get(i).count() + 1);
    }
    if (coats.isEmpty()) {
      // A prop's colour is one of its values, which come before its parts.
      List<Token> tokens = object.statement().tokens();
      edit.addWords(
          tokens.get(object.item() instanceof Prop ? 1 : tokens.size() - 1), usual + " " + word);
      return;
    }
    Clause first = coats.get(0);
    Token value = valueOf(object, first);
    if (isNamed(value) && !first.word().equals("faces")) {
      giveArgument(plot, edit, object, value, word, done);
    } else if (isAllOver(first)
        || (coats.size() == 1 && first.count() == 1 && usual.equals("colour"))) {
      edit.replace(value, word);
    } else {
      edit.replace(
          new Span(object.statement().tokens().get(first.index()).start(), value.end()),
          usual + " " + word);
    }
  }

  /** A colour that is a piece's parameter stays one: the placing is given another value. */
  private static void giveArgument(
      Plot plot, Edit edit, Thing object, Token value, String word, Set<String> done) {
    String parameter = value.name().substring(1);
    for (Thing maker = object.maker(); maker != null; maker = maker.maker()) {
      if (!maker.keyword().equals("place") || !hasParameter(plot.work().piece(maker), parameter)) {
        continue;
      }
      if (!done.add(maker.statement().start() + parameter)) {
        return;
      }
      List<Clause> arguments = maker.clauses().arguments();
      for (Clause argument : arguments) {
        Token given = valueOf(maker, argument);
        if (argument.word().equals(parameter)) {
          if (isNamed(given)) {
            giveArgument(plot, edit, maker, given, word, done);
          } else {
            edit.replace(given, word);
          }
          return;
        }
      }
      boolean first = arguments.isEmpty() && done.add(maker.statement().start() + " with");
      edit.addWords(maker.statement(), (first ? "with " : "") + parameter + "=" + word);
      return;
    }
    throw new Refusal(
        "Its colour is " + value.text() + ". Change that, or type a colour in its place.");
  }

  private static boolean hasParameter(Statement piece, String name) {
    List<Token> tokens = piece.tokens();
    for (int i = 2; i < tokens.size(); i++) {
      if (tokens.get(i).name().equals(name) && !tokens.get(i - 1).keyword().equals("=")) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNamed(Token token) {
    return token.keyword().contains("$");
  }

  private static boolean isAllOver(Clause coat) {
    return coat.word().equals("colour") || coat.word().equals("shade");
  }

  private static Token valueOf(Thing thing, Clause clause) {
    return thing.statement().tokens().get(clause.index() + clause.count());
  }

  private static String nameOfFace(Thing object, Direction side) {
    return Sides.NAMES.get(object.frame().inverse().apply(side).ordinal());
  }

  private static List<Clause> coats(Thing object) {
    List<Clause> coats = new ArrayList<>();
    for (Clause clause : object.clauses().all()) {
      if (Clauses.COATS.contains(clause.word())) {
        coats.add(clause);
      }
    }
    return coats;
  }
}
