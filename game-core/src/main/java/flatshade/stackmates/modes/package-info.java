/** What a match is played for: the four modes, and the awards that it ends with. */
package flatshade.stackmates.modes;
