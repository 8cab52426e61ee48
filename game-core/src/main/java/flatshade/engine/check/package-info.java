/** Finds what an author has got wrong in a world, whichever game it is for. */
package flatshade.engine.check;
