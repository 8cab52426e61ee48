package flatshade.engine.world.edit;

import flatshade.engine.world.text.read.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a {@link Thing} again in a later reading of the text, as no object of an earlier one can.
 *
 * @param start where its statement starts
 * @param copy which of its maker's copies it is in
 * @param maker the {@code place} or {@code repeat} that made it, if any did
 */
public record Address(int start, int copy, @Nullable Address maker) {
  static @Nullable Address of(@Nullable Source source) {
    return source == null || source.maker() == null
        ? null
        : new Address(source.statement().start(), source.copy(), of(source.maker()));
  }

  /** Where it is after some changes. If they took its statement away, it finds nothing. */
  public Address follow(List<Change> changes) {
    return new Address(
        Change.follow(changes, start), copy, maker == null ? null : maker.follow(changes));
  }
}
