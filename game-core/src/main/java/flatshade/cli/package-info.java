/** The jar's commands. JVM only; nothing imports this package. */
package flatshade.cli;
