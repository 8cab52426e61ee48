/** Where the player of a Freescape world can get to, for the checks. */
package flatshade.freescape.check.ground;
