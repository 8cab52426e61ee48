/** Weapons, classes, vehicles and the numbers of balance, read from rows of text. */
package flatshade.stackmates.content;
