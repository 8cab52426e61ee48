/** The Freescape player, played in the page. */
package flatshade.e2e.freescape;
