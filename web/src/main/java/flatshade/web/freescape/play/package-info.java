/** What the page keeps beside a game in progress: its view, rig orders and saves. */
package flatshade.web.freescape.play;
