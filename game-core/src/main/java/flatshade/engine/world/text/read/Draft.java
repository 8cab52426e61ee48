package flatshade.engine.world.text.read;

import flatshade.engine.script.Script;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.text.syntax.Statement;

/** An object whose id, and whose script, must wait until every other object is known. */
final class Draft {
  static final int NO_ID = -1;

  /** Makes the finished item. */
  interface Maker {
    Item make(Label label, Script script);
  }

  final Words words;
  final int line;
  final Statement statement;
  final Scope scope;
  final Maker maker;
  final String name;
  int id;

  Draft(Words words, String name, int id, Maker maker) {
    this.words = words;
    this.line = words.line;
    this.statement = words.statement;
    this.scope = words.scope;
    this.maker = maker;
    this.id = id;
    scope.tally.countObject(line);
    this.name = scope.register(this, name);
  }

  boolean isAnimation() {
    return statement.keyword().equals(AnimationReader.KEYWORD);
  }

  boolean isEntrance() {
    return statement.keyword().equals("entrance");
  }
}
