/** Words for players. Code gives an id and its numbers, and a table gives the sentence. */
package flatshade.engine.messages;
