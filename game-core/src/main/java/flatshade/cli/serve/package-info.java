/** Serves the built site on loopback. */
package flatshade.cli.serve;
