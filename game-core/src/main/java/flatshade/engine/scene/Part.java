package flatshade.engine.scene;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One line of a model: a shape, a colour, numbers, and options that have numbers of their own. */
final class Part {
  private static final String OPTIONS =
      " bevel taper sides facets glow alpha bare shell inked flat fine coarse yaw pitch roll scale"
          + " mirror-x mirror-y mirror-z around row ";

  final String shape;
  final String colour;
  final float[] numbers;
  private final Map<String, float[]> options = new HashMap<>();

  Part(List<String> words) {
    shape = words.get(0);
    colour = words.get(1);
    numbers = numbers(words, 2);
    for (int at = 2 + numbers.length; at < words.size(); ) {
      String option = words.get(at);
      if (!OPTIONS.contains(" " + option + " ")) {
        throw new IllegalArgumentException("A model has an unknown option: " + option);
      }
      float[] values = numbers(words, at + 1);
      options.put(option, values);
      at += 1 + values.length;
    }
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  float get(String option, float otherwise) {
    return get(option, 0, otherwise);
  }

  float get(String option, int index, float otherwise) {
    float[] values = options.get(option);
    return values == null || index >= values.length ? otherwise : values[index];
  }

  float number(int index, float otherwise) {
    return index < numbers.length ? numbers[index] : otherwise;
  }

  private static float[] numbers(List<String> words, int from) {
    float[] values = new float[words.size()];
    int count = 0;
    while (from + count < words.size() && words.get(from + count).charAt(0) <= '9') {
      values[count] = decimal(words.get(from + count));
      count++;
    }
    return Arrays.copyOf(values, count);
  }

  /** Reads digits, a point and a minus sign; the library's parser is a large download. */
  static float decimal(String word) {
    int digits = 0;
    float unit = word.charAt(0) == '-' ? -1 : 1;
    boolean fraction = false;
    for (int i = unit < 0 ? 1 : 0; i < word.length(); i++) {
      if (word.charAt(i) == '.') {
        fraction = true;
      } else {
        digits = digits * 10 + word.charAt(i) - '0';
        unit *= fraction ? 10 : 1;
      }
    }
    return digits / unit;
  }
}
