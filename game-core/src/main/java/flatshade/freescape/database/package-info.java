/** Opens worlds, under the name that was released. */
package flatshade.freescape.database;
