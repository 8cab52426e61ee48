/** Finds a Freescape game's database in flat bytes, by its structure, and reads it as a world. */
package flatshade.freescape.database;
