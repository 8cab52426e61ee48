/** Driller, whose rules Borehole uses too. */
package flatshade.freescape.games.driller;
