/** Finds ways across any arena, from its solids and their scripts alone. */
package flatshade.stackmates.ai.paths;
