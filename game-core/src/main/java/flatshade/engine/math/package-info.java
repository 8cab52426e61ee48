/** Angles, random numbers and number text that come out the same on every runtime. */
package flatshade.engine.math;
