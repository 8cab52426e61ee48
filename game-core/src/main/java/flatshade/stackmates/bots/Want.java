package flatshade.stackmates.bots;

import flatshade.stackmates.pad.Recipe;

/**
 * One line of a build order: build this recipe until a team of four has so many of what it gives. A
 * better weapon counts as a lesser one, and larger teams want more in proportion.
 */
record Want(Recipe recipe, int count) {}
