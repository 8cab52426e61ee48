/** Sweeps and rays against the real shapes of an area's solids. Lengths are in cells. */
package flatshade.engine.collision;
