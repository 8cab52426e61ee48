/** Stackmates as a game for {@code flatshade.net}. */
package flatshade.stackmates.online;
