/** A world read as a place to play: its markers, its bounds, and its ground and walls. */
package flatshade.stackmates.arena;
