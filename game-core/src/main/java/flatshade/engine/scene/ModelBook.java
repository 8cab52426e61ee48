package flatshade.engine.scene;

import flatshade.engine.math.Numbers;
import flatshade.engine.text.Split;
import flatshade.engine.world.Rgb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Models written as lists of primitives. Sizes are in cells, a model faces +Z, and {@code #} starts
 * a comment. The parts of a model are the indented lines under it.
 *
 * <pre>
 * colour NAME RRGGBB
 * file NAME MODEL...                      models of another text, which is read when one is wanted
 * model NAME [inked]                 an inked model is glossy and outlined
 *   box  COLOUR X Y Z WIDTH HEIGHT DEPTH
 *   cyl  COLOUR X Y Z RADIUS HEIGHT [RADIUS-Z]
 *   ball COLOUR X Y Z RADIUS [RADIUS-Y RADIUS-Z]
 *   rod  COLOUR X Y Z X Y Z RADIUS
 *   rect COLOUR X Y Z WIDTH DEPTH    this and the next three are flat, and face up
 *   disc COLOUR X Y Z RADIUS [INNER-RADIUS]
 *   arc  COLOUR X Y Z INNER OUTER [FROM TO]
 *   poly COLOUR X Y Z X Z X Z ...
 *   NAME COLOUR X Y Z                another model, whose colour "paint" is COLOUR
 * </pre>
 *
 * <p>A colour is a name, {@code RRGGBB}, or a mix such as {@code wood:ink:.2}. Options follow the
 * numbers: {@code yaw}, {@code pitch}, {@code roll}, {@code scale}, {@code bevel}, {@code taper X
 * [Z]}, {@code sides}, {@code glow}, {@code alpha}, {@code facets}, {@code bare} (no outline),
 * {@code shell} (only the outline), {@code inked}, {@code flat} (no shadow) and {@code fine} or
 * {@code coarse} (only at that level of detail). Copies are made by {@code mirror-x}, {@code
 * mirror-y}, {@code mirror-z}, {@code around N} and {@code row N DX DY DZ}.
 */
public final class ModelBook {
  /** A model's lines are read when it is first built, so a game starts without reading them all. */
  private record Model(boolean inked, String text, int start, List<Part> parts) {}

  private final Map<String, Model> models = new LinkedHashMap<>();
  private final Map<String, Integer> colours = new HashMap<>();

  /** For each model that is in a text which has not been read, that text's name. */
  private final Map<String, String> elsewhere = new LinkedHashMap<>();

  private final Map<String, String> homes = new HashMap<>();
  private final UnaryOperator<String> files;

  /** A book whose texts name no others. */
  public ModelBook() {
    this(name -> "");
  }

  /**
   * @param files gives the text that is named on a line of models
   */
  public ModelBook(UnaryOperator<String> files) {
    this.files = files;
  }

  /** Adds the colours and models of a text. */
  public void read(String text) {
    for (int start = 0; start < text.length(); start = lineEnd(text, start) + 1) {
      if (text.startsWith("colour ", start)) {
        List<String> words = line(text, start);
        define(words.get(1), colour(words.get(2), 0));
      } else if (text.startsWith("file ", start)) {
        List<String> words = line(text, start);
        for (String model : words.subList(2, words.size())) {
          elsewhere.put(model, words.get(1));
          homes.put(model, words.get(1));
        }
      } else if (text.startsWith("model ", start)) {
        List<String> words = line(text, start);
        elsewhere.remove(words.get(1));
        models.put(
            words.get(1),
            new Model(words.size() > 2, text, lineEnd(text, start) + 1, new ArrayList<>()));
      }
    }
  }

  /** Reads the text that a model is in, if that is still to do, and any that its parts are in. */
  public void open(String model) {
    String file = elsewhere.get(model);
    if (file == null) {
      return;
    }
    String text = files.apply(file);
    elsewhere.remove(model);
    read(text);
    for (int start = 0; start < text.length(); start = lineEnd(text, start) + 1) {
      if (text.startsWith("  ", start)) {
        open(text.substring(start + 2, Math.max(start + 2, text.indexOf(' ', start + 2))));
      }
    }
  }

  private static int lineEnd(String text, int start) {
    int end = text.indexOf('\n', start);
    return end < 0 ? text.length() : end;
  }

  /** The words of a line, as far as any comment. */
  private static List<String> line(String text, int start) {
    String line = text.substring(start, lineEnd(text, start)) + "#";
    return Split.at(" \t\r", line.substring(0, line.indexOf('#')));
  }

  /** Names a colour, or changes it for the models built from now on. */
  public void define(String name, int rgb) {
    colours.put(name, rgb);
  }

  /** Makes a name stand for another model, in the models built from now on. */
  public void alias(String name, String model) {
    models.put(name, model(model));
  }

  public List<String> names() {
    List<String> names = new ArrayList<>(models.keySet());
    names.addAll(elsewhere.keySet());
    return names;
  }

  /** The text that a line of models said that one is in; empty if none did. */
  public String fileOf(String model) {
    return homes.getOrDefault(model, "");
  }

  public boolean has(String model) {
    return models.containsKey(model) || elsewhere.containsKey(model);
  }

  /** A colour as a model would write it. */
  public int colour(String word, int paint) {
    if (word.indexOf(':') >= 0) {
      List<String> mix = Split.at(":", word);
      return Rgb.mix(
          colour(mix.get(0), paint),
          colour(mix.get(1), paint),
          Numbers.round(100 * Numbers.parse(mix.get(2))));
    }
    Integer named = word.equals("paint") ? Integer.valueOf(paint) : colours.get(word);
    return named != null ? named : Integer.parseInt(word, 16);
  }

  /** Adds a model to a mesh, at the builder's pose. */
  public void build(MeshBuilder out, String name, int paint) {
    build(out, name, paint, false);
  }

  private Model model(String name) {
    open(name);
    Model model = models.get(name);
    if (model == null) {
      throw new IllegalArgumentException("There is no model called " + name);
    }
    return model;
  }

  private void build(MeshBuilder out, String name, int paint, boolean inked) {
    Model model = model(name);
    if (model.parts.isEmpty()) {
      for (int at = model.start; model.text.startsWith(" ", at); at = lineEnd(model.text, at) + 1) {
        model.parts.add(new Part(line(model.text, at)));
      }
    }
    for (Part part : model.parts) {
      boolean wanted = !(out.fine ? part.coarseOnly : part.fineOnly);
      for (int copy = 0; copy < part.copies && wanted; copy++) {
        if (part.place(out.pose.push(), copy)) {
          add(out, part, colour(part.colour, paint), inked || model.inked);
        }
        out.pose.pop();
      }
    }
  }

  private void add(MeshBuilder out, Part part, int colour, boolean inked) {
    out.brush = part.brush(colour, inked || part.inked);
    float a = part.number(3, 0);
    float b = part.number(4, a);
    float c = part.number(5, a);
    switch (part.shape) {
      case "box" -> Solids.box(out, a, b, c);
      case "cyl" -> Solids.cylinder(out, a, b, c);
      case "ball" -> Solids.ball(out, a, b, c);
      case "rod" -> rod(out, part.numbers);
      case "rect" -> Flats.rectangle(out, a, b);
      case "disc" -> Flats.star(out, a, b);
      case "arc" -> Flats.arc(out, a, b, part.number(5, 0), part.number(6, 360));
      case "poly" -> Flats.fan(out, part.numbers, 3);
      default -> build(out, part.shape, colour, inked && !part.bare);
    }
  }

  private static void rod(MeshBuilder out, float[] ends) {
    Vec3 span = new Vec3().set(ends[3] - ends[0], ends[4] - ends[1], ends[5] - ends[2]);
    out.pose.move(span.x / 2, span.y / 2, span.z / 2).along(span).pitch(90);
    Solids.cylinder(out, ends[6], span.length(), ends[6]);
  }
}
