/** Bytes to statements of words, and what reading and writing both know about them. */
package flatshade.engine.world.text.syntax;
