/** Instruments, captions and the list of controls. */
package flatshade.web.freescape.hud;
