/** Smooth movement and aiming. */
package flatshade.freescape.styles.modern;
