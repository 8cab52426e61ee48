/** What a match is played for: the five modes, and the awards that it ends with. */
package flatshade.stackmates.modes;
