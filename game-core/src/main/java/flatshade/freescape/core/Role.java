package flatshade.freescape.core;

import flatshade.engine.messages.Message;

/**
 * A character whom a new game can be played as.
 *
 * @param id what a setup's {@code character} calls it
 * @param offer the words of the button that chooses it
 */
public record Role(String id, Message offer) {}
