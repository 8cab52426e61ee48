/** Finds ways across any arena, from its solids alone. */
package flatshade.stackmates.paths;
