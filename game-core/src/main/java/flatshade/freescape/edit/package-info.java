/**
 * What the editor knows of Freescape worlds: their palette, their doors and their keys. No player
 * downloads it.
 */
package flatshade.freescape.edit;
