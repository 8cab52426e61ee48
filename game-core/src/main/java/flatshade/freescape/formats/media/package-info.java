/** Zips, snapshots, tapes and discs, opened into flat runs of bytes. */
package flatshade.freescape.formats.media;
