package flatshade.stackmates.content;

import flatshade.engine.messages.Message;

/**
 * What a row is called. A bundled row's words come from the table of messages, and an author's are
 * their own.
 *
 * @param role a word or two, such as "medic"
 * @param about a sentence on how to use it
 * @param beats what it is the right answer to
 */
public record Label(String id, Message title, Message role, Message about, Message beats) {}
