/** Serves the built site, and rooms for online play, through Jetty. */
package flatshade.cli.serve;
