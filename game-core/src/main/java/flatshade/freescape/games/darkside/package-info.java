/** Dark Side. */
package flatshade.freescape.games.darkside;
