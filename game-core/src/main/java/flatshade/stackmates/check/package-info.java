/** Finds what an author has got wrong in an arena or a mission, by the rules of a match. */
package flatshade.stackmates.check;
