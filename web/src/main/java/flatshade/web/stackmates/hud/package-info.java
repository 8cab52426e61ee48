/**
 * The Stackmates HUD in the DOM. Every part reads the match each frame and writes only what
 * changed.
 */
package flatshade.web.stackmates.hud;
