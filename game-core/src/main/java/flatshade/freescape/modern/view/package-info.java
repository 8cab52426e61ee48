/** What a Freescape world looks like at full resolution, as plain data for a renderer. */
package flatshade.freescape.modern.view;
