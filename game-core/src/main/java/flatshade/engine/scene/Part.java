package flatshade.engine.scene;

import flatshade.engine.math.Numbers;
import flatshade.engine.text.Split;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One line of a model, as {@link ModelBook} describes it: a shape, a colour, numbers and options.
 */
final class Part {
  private static final float BOX_BEVEL = 0.05f;
  private static final float CYLINDER_BEVEL = 0.03f;
  private static final float THINNEST_BEVELLED = 0.06f;
  private static final List<String> OPTIONS =
      Split.at(
          " ",
          "bevel taper sides facets glow alpha bare shell inked flat fine coarse yaw pitch roll scale"
              + " mirror-x mirror-y mirror-z around row");

  final String shape;
  final String colour;
  final float[] numbers;
  final boolean fineOnly;
  final boolean coarseOnly;
  final boolean inked;
  final boolean bare;

  /** How many copies there are, counting those that {@link #place} skips. */
  final int copies;

  private final Map<String, float[]> options = new HashMap<>();
  private final Brush brush = new Brush();
  private final int around;
  private final int row;

  /** A bit for each axis that it is mirrored in. */
  private final int mirrors;

  private final Vec3 step = new Vec3();
  private final float yaw;
  private final float pitch;
  private final float roll;
  private final float scale;

  Part(List<String> words) {
    shape = words.get(0);
    colour = words.get(1);
    numbers = numbers(words, 2);
    for (int at = 2 + numbers.length; at < words.size(); ) {
      String option = words.get(at);
      if (!OPTIONS.contains(option)) {
        throw new IllegalArgumentException("A model has an unknown option: " + option);
      }
      float[] values = numbers(words, at + 1);
      options.put(option, values);
      at += 1 + values.length;
    }
    fineOnly = has("fine");
    coarseOnly = has("coarse");
    inked = has("inked");
    bare = has("bare");
    around = (int) get("around", 0, 1);
    row = (int) get("row", 0, 1);
    mirrors = (has("mirror-x") ? 1 : 0) | (has("mirror-y") ? 2 : 0) | (has("mirror-z") ? 4 : 0);
    copies = (mirrors + 1) * row * around;
    step.set(get("row", 1, 0), get("row", 2, 0), get("row", 3, 0));
    yaw = get("yaw", 0, 0);
    pitch = get("pitch", 0, 0);
    roll = get("roll", 0, 0);
    scale = get("scale", 0, 1);
    readBrush();
  }

  private void readBrush() {
    boolean thick = Math.min(number(3, 0), number(4, number(3, 0))) >= THINNEST_BEVELLED;
    float bevel =
        shape.equals("box") ? BOX_BEVEL : shape.equals("cyl") && thick ? CYLINDER_BEVEL : 0;
    brush.bevel = get("bevel", 0, bevel);
    brush.glow = get("glow", 0, 0);
    brush.opacity = get("alpha", 0, 1);
    brush.taperX = get("taper", 0, 1);
    brush.taperZ = get("taper", 1, brush.taperX);
    brush.sides = (int) get("sides", 0, 0);
    brush.faceted = has("facets");
    brush.detail = bare;
    brush.outlineOnly = has("shell");
    brush.casts = !has("flat") && brush.glow < 1;
  }

  /** The part's own brush, in a colour. */
  Brush brush(int rgb, boolean glossy) {
    brush.colour = rgb;
    brush.finish = glossy ? Finish.GLOSSY : Finish.SOFT;
    brush.outlined = glossy && !bare && brush.glow < 1 && brush.opacity == 1;
    return brush;
  }

  /** Moves a pose to one of the copies, and says whether there is such a copy. */
  boolean place(Pose pose, int copy) {
    int flip = copy / (around * row);
    int along = copy / around % row;
    pose.yaw(360f * (copy % around) / around);
    pose.scale(1 - 2 * (flip & 1), 1 - (flip & 2), 1 - (flip & 4) / 2);
    pose.move(
        number(0, 0) + along * step.x,
        number(1, 0) + along * step.y,
        number(2, 0) + along * step.z);
    pose.yaw(yaw).pitch(pitch).roll(roll).scale(scale);
    return (flip & ~mirrors) == 0;
  }

  float number(int index, float otherwise) {
    return index < numbers.length ? numbers[index] : otherwise;
  }

  private boolean has(String option) {
    return options.containsKey(option);
  }

  private float get(String option, int index, float otherwise) {
    float[] values = options.get(option);
    return values == null || index >= values.length ? otherwise : values[index];
  }

  private static float[] numbers(List<String> words, int from) {
    float[] values = new float[words.size()];
    int count = 0;
    while (from + count < words.size() && words.get(from + count).charAt(0) <= '9') {
      values[count] = (float) Numbers.parse(words.get(from + count));
      count++;
    }
    return Arrays.copyOf(values, count);
  }
}
