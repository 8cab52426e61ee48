/** The tables of weapons and of the sets that they come in. */
package flatshade.stackmates.combat;
