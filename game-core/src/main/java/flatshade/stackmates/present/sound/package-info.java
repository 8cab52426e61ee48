/** What a match sounds like: synthesised effects, placed in stereo, and the music. */
package flatshade.stackmates.present.sound;
