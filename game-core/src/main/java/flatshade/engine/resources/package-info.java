/** The files that come with the games. */
package flatshade.engine.resources;
