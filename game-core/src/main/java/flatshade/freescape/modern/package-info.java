/** The modern style: smooth movement against real shapes, over the same rules and scripts. */
package flatshade.freescape.modern;
