/** The world text format: reads it into a world, and writes a world back as text. */
package flatshade.engine.world.text;
