/** Stackmates with other people: the entry point, and what is shown as a room goes on. */
package flatshade.web.online;
