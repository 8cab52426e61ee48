/** The map, laid out from the crossings that the player has made. */
package flatshade.freescape.map;
