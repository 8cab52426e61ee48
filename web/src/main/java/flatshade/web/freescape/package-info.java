/** The Freescape player in a browser: its renderer, controls, HUD, menus and inspector. */
package flatshade.web.freescape;
