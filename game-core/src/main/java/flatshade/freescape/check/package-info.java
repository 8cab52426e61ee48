/** Finds what an author has got wrong in a Freescape world, by its own rules. */
package flatshade.freescape.check;
