/** A released name, kept for the programs that were compiled against it. */
package flatshade.freescape.rules;
