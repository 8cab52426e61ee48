/** Stackmates as a game to start and tick, and the arenas and missions that come with it. */
package flatshade.stackmates;
