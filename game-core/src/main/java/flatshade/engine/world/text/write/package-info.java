/** A world, or one of its scripts, as text that reads back the same. */
package flatshade.engine.world.text.write;
