/** The engine that both games stand on. Nothing below this package names a game. */
package flatshade.engine;
