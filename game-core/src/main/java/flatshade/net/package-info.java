/**
 * Online play, with no sockets and no game's name. A room keeps the clock and puts commands in
 * order; every page plays the whole match, ahead of the room, and rolls back when it guessed wrong.
 * This package holds what both ends speak of.
 */
package flatshade.net;
