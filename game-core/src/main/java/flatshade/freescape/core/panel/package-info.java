/** What a game says and plays. Nothing here affects the game. */
package flatshade.freescape.core.panel;
