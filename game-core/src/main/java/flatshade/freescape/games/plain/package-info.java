/** Rules for a game of the author's own, which they win and lose by script. */
package flatshade.freescape.games.plain;
