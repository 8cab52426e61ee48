/** Starts Freescape games: the table of titles, and the library's ways in. */
package flatshade.freescape;
