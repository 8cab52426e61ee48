/** Statements to a world. Start at {@code WorldReader}. */
package flatshade.engine.world.text.read;
