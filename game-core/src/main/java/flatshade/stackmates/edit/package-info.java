/** What the editor knows of arenas: their palette and their symmetry. No player downloads it. */
package flatshade.stackmates.edit;
