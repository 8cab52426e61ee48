/** The 2x2x2 pad as one byte, and the recipes that its crates merge into. */
package flatshade.stackmates.pad;
