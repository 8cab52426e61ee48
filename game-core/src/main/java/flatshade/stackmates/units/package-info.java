/** The tables of teams and unit classes. */
package flatshade.stackmates.units;
