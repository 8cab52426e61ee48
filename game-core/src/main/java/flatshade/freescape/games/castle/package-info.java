/** Castle Master and Castle Master II. */
package flatshade.freescape.games.castle;
