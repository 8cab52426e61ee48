/**
 * Damages everything that Flatshade reads. Each input must give a clear message, or a result that
 * can then be played. The tests run a quick share, and {@code scripts/fuzz} a long one.
 */
package flatshade.fuzz;
