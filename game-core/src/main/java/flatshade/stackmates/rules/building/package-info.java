/** Crates, pads and what comes out of them, which may be weapons and vehicles. */
package flatshade.stackmates.rules.building;
