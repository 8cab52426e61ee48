/** A builder's view of any world. */
package flatshade.web.freescape.inspector;
