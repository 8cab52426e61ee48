/** The one way in to every check, for the jar and the editor. No game reaches it. */
package flatshade.check;
