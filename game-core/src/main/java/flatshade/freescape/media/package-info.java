/**
 * Turns the files that people keep old games in (zips, snapshots, tapes, discs) into flat bytes.
 */
package flatshade.freescape.media;
