/** The game as data: classes, weapons, vehicles, tallies and the numbers that set its pace. */
package flatshade.stackmates.tables;
