package flatshade.engine.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Models written as lists of primitives. Sizes are in cells, a model faces +Z, and {@code #} starts
 * a comment.
 *
 * <pre>
 * colour NAME RRGGBB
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
  private static final float BOX_BEVEL = 0.05f;
  private static final float CYLINDER_BEVEL = 0.03f;
  private static final float THINNEST_BEVELLED = 0.06f;

  private record Model(boolean inked, List<Part> parts) {}

  private final Map<String, Model> models = new LinkedHashMap<>();
  private final Map<String, Integer> colours = new HashMap<>();

  /** Adds the colours and models of a text. */
  public void read(String text) {
    List<Part> parts = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      List<String> words = words(text.substring(start, end), ' ');
      start = end + 1;
      if (words.isEmpty()) {
        continue;
      }
      switch (words.get(0)) {
        case "colour" -> define(words.get(1), colour(words.get(2), 0));
        case "model" -> {
          parts = new ArrayList<>();
          models.put(words.get(1), new Model(words.size() > 2, parts));
        }
        default -> parts.add(new Part(words));
      }
    }
  }

  /** Names a colour, or changes it for the models built from now on. */
  public void define(String name, int rgb) {
    colours.put(name, rgb);
  }

  /** Makes a name stand for another model, in the models built from now on. */
  public void alias(String name, String model) {
    models.put(name, model(model));
  }

  public Set<String> names() {
    return models.keySet();
  }

  /** A colour as a model would write it. */
  public int colour(String word, int paint) {
    if (word.indexOf(':') >= 0) {
      List<String> mix = words(word, ':');
      return Rgb.mix(
          colour(mix.get(0), paint), colour(mix.get(1), paint), Part.decimal(mix.get(2)));
    }
    Integer named = word.equals("paint") ? Integer.valueOf(paint) : colours.get(word);
    return named != null ? named : Integer.parseInt(word, 16);
  }

  /** Adds a model to a mesh, at the builder's pose. */
  public void build(MeshBuilder out, String name, int paint) {
    build(out, name, paint, false);
  }

  private Model model(String name) {
    Model model = models.get(name);
    if (model == null) {
      throw new IllegalArgumentException("There is no model called " + name);
    }
    return model;
  }

  private void build(MeshBuilder out, String name, int paint, boolean inked) {
    Model model = model(name);
    for (Part part : model.parts) {
      if (part.has(out.fine ? "coarse" : "fine")) {
        continue;
      }
      int around = (int) part.get("around", 1);
      int copies = around * (int) part.get("row", 1);
      int mirrors =
          (part.has("mirror-x") ? 1 : 0)
              | (part.has("mirror-y") ? 2 : 0)
              | (part.has("mirror-z") ? 4 : 0);
      for (int flip = 0; flip <= mirrors; flip++) {
        for (int copy = 0; copy < copies && (flip & ~mirrors) == 0; copy++) {
          out.pose.push().yaw(360f * (copy % around) / around);
          out.pose.scale(1 - 2 * (flip & 1), 1 - (flip & 2), 1 - (flip & 4) / 2);
          place(out.pose, part, copy / around);
          add(out, part, colour(part.colour, paint), inked || model.inked);
          out.pose.pop();
        }
      }
    }
  }

  private static void place(Pose pose, Part part, int step) {
    pose.move(
        part.number(0, 0) + step * part.get("row", 1, 0),
        part.number(1, 0) + step * part.get("row", 2, 0),
        part.number(2, 0) + step * part.get("row", 3, 0));
    pose.yaw(part.get("yaw", 0)).pitch(part.get("pitch", 0)).roll(part.get("roll", 0));
    pose.scale(part.get("scale", 1));
  }

  private void add(MeshBuilder out, Part part, int colour, boolean inked) {
    Brush brush = load(out.brush.reset(colour), part, inked || part.has("inked"));

    float a = part.number(3, 0);
    float b = part.number(4, a);
    float c = part.number(5, a);
    switch (part.shape) {
      case "box" -> {
        brush.bevel = part.get("bevel", BOX_BEVEL);
        Solids.box(out, a, b, c);
      }
      case "cyl" -> {
        brush.bevel = part.get("bevel", Math.min(a, b) < THINNEST_BEVELLED ? 0 : CYLINDER_BEVEL);
        Solids.cylinder(out, a, b, c);
      }
      case "ball" -> Solids.ball(out, a, b, c);
      case "rod" -> rod(out, a - part.numbers[0], b - part.numbers[1], c - part.numbers[2], part);
      case "rect" -> Flats.rectangle(out, a, b);
      case "disc" -> Flats.star(out, a, b);
      case "arc" -> Flats.arc(out, a, b, part.number(5, 0), part.number(6, 360));
      case "poly" -> Flats.fan(out, Arrays.copyOfRange(part.numbers, 3, part.numbers.length));
      default -> build(out, part.shape, colour, inked && !part.has("bare"));
    }
  }

  private static Brush load(Brush brush, Part part, boolean inked) {
    brush.glow = part.get("glow", 0);
    brush.opacity = part.get("alpha", 1);
    brush.bevel = part.get("bevel", 0);
    brush.taperX = part.get("taper", 1);
    brush.taperZ = part.get("taper", 1, brush.taperX);
    brush.sides = (int) part.get("sides", 0);
    brush.faceted = part.has("facets");
    brush.finish = inked ? Finish.GLOSSY : Finish.SOFT;
    brush.outlined = inked && !part.has("bare") && brush.glow < 1 && brush.opacity == 1;
    brush.detail = part.has("bare");
    brush.outlineOnly = part.has("shell");
    brush.casts = !part.has("flat") && brush.glow < 1;
    return brush;
  }

  private static void rod(MeshBuilder out, float x, float y, float z, Part part) {
    out.pose.move(x / 2, y / 2, z / 2).along(x, y, z).pitch(90);
    float radius = part.numbers[6];
    Solids.cylinder(out, radius, (float) Math.sqrt(x * x + y * y + z * z), radius);
  }

  private static List<String> words(String line, char separator) {
    List<String> words = new ArrayList<>();
    int end = line.indexOf('#') < 0 ? line.length() : line.indexOf('#');
    for (int start = 0, at = 0; at <= end; at++) {
      if (at == end || line.charAt(at) == separator || line.charAt(at) <= ' ') {
        if (at > start) {
          words.add(line.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }
}
