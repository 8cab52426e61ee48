/** The order in which the rules run, and the two ways in: a mode and a pilot. */
package flatshade.stackmates.rules;
