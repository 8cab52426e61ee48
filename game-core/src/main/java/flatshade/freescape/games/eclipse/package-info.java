/** Total Eclipse and Total Eclipse 2. */
package flatshade.freescape.games.eclipse;
