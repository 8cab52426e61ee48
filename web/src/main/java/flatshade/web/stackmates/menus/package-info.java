/** The screens round a match: title, set-up, joining, campaign, pause and results. */
package flatshade.web.stackmates.menus;
