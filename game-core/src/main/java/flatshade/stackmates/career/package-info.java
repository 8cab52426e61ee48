/** What lasts from match to match: a run, the daily match, tallies and what they earn. */
package flatshade.stackmates.career;
