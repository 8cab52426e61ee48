/** What every Freescape game shares, in any style. It knows no title. */
package flatshade.freescape.core;
