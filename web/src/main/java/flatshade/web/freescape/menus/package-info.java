/** The screens around a game. */
package flatshade.web.freescape.menus;
