/** The jar's checks of a world by Driller's rules. */
package flatshade.freescape.games.driller.check;
