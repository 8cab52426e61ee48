/** What a world is made of, and the state of one that is being played. */
package flatshade.engine.world;
