/** The Stackmates page: its entry point, the match on screen, and the menus round it. */
package flatshade.web.stackmates;
