/** Finds a game's database in flat bytes, and reads its records. It knows no title. */
package flatshade.freescape.formats;
