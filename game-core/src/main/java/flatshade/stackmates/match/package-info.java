/** What a program sees of a match, and the buttons that it sends. */
package flatshade.stackmates.match;
