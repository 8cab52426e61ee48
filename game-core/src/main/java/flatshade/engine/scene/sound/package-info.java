/** Sounds and music as plain data, for a synthesiser to play. */
package flatshade.engine.scene.sound;
