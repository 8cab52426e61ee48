/** The original games' stepping and picture, in their own whole-number arithmetic. */
package flatshade.freescape.classic;
