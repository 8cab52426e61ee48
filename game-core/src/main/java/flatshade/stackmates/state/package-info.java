/** All that a match is, as plain fields. Only the rules write them. */
package flatshade.stackmates.state;
