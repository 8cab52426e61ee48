/** A released name, kept for the programs that use it. */
package flatshade.freescape.modern;
