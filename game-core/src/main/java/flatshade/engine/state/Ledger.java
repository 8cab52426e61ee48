package flatshade.engine.state;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Visits each value of a game's state. A class lists its values once, as {@code energy =
 * ledger.entry("energy", energy, 0, 63)}, and that one list serves to hash, save and restore them.
 * Every method gives the value to keep: the same one, unless the game is being restored.
 */
public interface Ledger {
  /** No list or text in a game is longer, so a damaged snapshot cannot ask for more memory. */
  int LONGEST = 1 << 17;

  int entry(String name, int value, int least, int most);

  default int number(String name, int value) {
    return entry(name, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  default int count(String name, int value) {
    return entry(name, value, 0, 1 << 30);
  }

  default boolean flag(String name, boolean value) {
    return entry(name, value ? 1 : 0, 0, 1) == 1;
  }

  /** Kept as its bits, since text for a double differs between runtimes. */
  default double exact(String name, double value) {
    long bits = value == 0 ? 0 : Double.doubleToLongBits(value);
    int high = number(name, (int) (bits >>> 32));
    int low = number(name + "-fraction", (int) bits);
    return Double.longBitsToDouble((long) high << 32 | (low & 0xFFFFFFFFL));
  }

  /** One of a list that is the same wherever the state is restored. */
  default <T> T choice(String name, T value, List<? extends T> choices) {
    return choices.get(entry(name, choices.indexOf(value), 0, choices.size() - 1));
  }

  /** A {@link #choice}, or none. */
  default <T> @Nullable T optional(String name, @Nullable T value, List<? extends T> choices) {
    int index = entry(name, value == null ? -1 : choices.indexOf(value), -1, choices.size() - 1);
    return index < 0 ? null : choices.get(index);
  }

  default void numbers(String name, int[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = number(name, values[i]);
    }
  }

  default void flags(String name, boolean[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = flag(name, values[i]);
    }
  }

  /** The members of a list whose length is already settled. */
  default void each(List<? extends Stateful> members) {
    for (int i = 0; i < members.size(); i++) {
      members.get(i).sync(this);
    }
  }

  /** The length of a list, which is cut or filled out with blanks to match. */
  default <T> void resize(String name, List<T> members, Supplier<T> blank) {
    int size = entry(name, members.size(), 0, LONGEST);
    while (members.size() > size) {
      members.remove(members.size() - 1);
    }
    while (members.size() < size) {
      members.add(blank.get());
    }
  }

  /** A list of values, each of which the function lists. */
  default <T> void list(String name, List<T> values, T blank, UnaryOperator<T> sync) {
    resize(name, values, () -> blank);
    for (int i = 0; i < values.size(); i++) {
      values.set(i, sync.apply(values.get(i)));
    }
  }
}
