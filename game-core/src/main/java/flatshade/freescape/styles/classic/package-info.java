/** The original's steps and picture. */
package flatshade.freescape.styles.classic;
