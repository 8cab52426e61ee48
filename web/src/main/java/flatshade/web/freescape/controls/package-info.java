/** Keys, mouse, gamepad and touch to commands. */
package flatshade.web.freescape.controls;
