/** The end that keeps the clock. It plays no game and waits for nobody. One thread calls it. */
package flatshade.net.room;
