package flatshade.stackmates.content;

import flatshade.engine.world.Row;

/**
 * A name that only the view can look up, such as a model's, with the row to blame if it is wrong.
 */
public record Word(String text, Row row) {}
