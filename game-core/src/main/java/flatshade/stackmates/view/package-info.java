/** Turns a match and its events into a lit, animated scene; it reads the rules and never writes. */
package flatshade.stackmates.view;
