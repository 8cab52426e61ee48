package flatshade.stackmates.content;

import flatshade.engine.messages.Message;

/** A row of a table, which files and parameters refer to by its id. */
public interface Named {
  Label label();

  default String id() {
    return label().id();
  }

  default Message title() {
    return label().title();
  }
}
