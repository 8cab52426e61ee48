/** Edits world text in place: a text goes in, and the smallest changes to it come out. */
package flatshade.engine.world.edit;
