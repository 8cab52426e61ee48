/** Stackmates, played in the page. */
package flatshade.e2e.stackmates;
