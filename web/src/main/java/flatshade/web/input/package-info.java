/** Turns keys, mouse, gamepads and touch into named actions, tick by tick. */
package flatshade.web.input;
