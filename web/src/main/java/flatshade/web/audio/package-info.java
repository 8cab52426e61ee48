/** Plays sounds and tunes through Web Audio. */
package flatshade.web.audio;
