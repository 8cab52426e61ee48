/** The loop that every game shares: commands in, fixed ticks, a hash of the state out. */
package flatshade.engine.play;
