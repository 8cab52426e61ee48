/** The lobby, invitations, results and failures. */
package flatshade.web.online.menus;
