/** The modern style's scene and sounds, as plain data. */
package flatshade.freescape.styles.modern.view;
