/** Finds finders across any arena, from its solids alone. */
package flatshade.stackmates.ai.paths;
