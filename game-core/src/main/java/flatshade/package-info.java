/** What belongs to both games. */
package flatshade;
