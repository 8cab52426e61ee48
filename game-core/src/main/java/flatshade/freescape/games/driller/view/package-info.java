/** What the modern style draws of Driller's own. */
package flatshade.freescape.games.driller.view;
