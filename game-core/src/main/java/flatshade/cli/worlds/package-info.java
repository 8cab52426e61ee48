/** Commands for the authors of any world: inspect, check, decompile and export. */
package flatshade.cli.worlds;
