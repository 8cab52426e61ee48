/** The state and rules of a Freescape game, whichever style moves the player through it. */
package flatshade.freescape.rules;
