/** A page's end: the link and its retries, the pace, and the two games. One thread calls it. */
package flatshade.net.client;
