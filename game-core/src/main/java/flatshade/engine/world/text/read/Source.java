package flatshade.engine.world.text.read;

import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a statement. A statement in a piece is read once for each copy, so an object has a
 * chain of these: itself, each {@code place} and {@code repeat} that made it, and its area.
 *
 * @param values the statement's tokens, each with its {@code $name}s replaced
 * @param frame takes the statement's coordinates to the area's
 * @param maker the area, place or repeat that had it read; null for an area
 * @param copy which of its maker's copies it is in, from 0
 */
public record Source(
    Statement statement, List<Token> values, Placement frame, @Nullable Source maker, int copy) {

  static Source of(Words words) {
    Scope scope = words.scope;
    Source maker = scope.opener == null ? null : of(scope.opener);
    return new Source(words.statement, words.all(), scope.placement, maker, scope.copy);
  }
}
