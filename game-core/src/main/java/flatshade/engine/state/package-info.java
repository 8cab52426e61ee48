/** State as a value: a class lists its fields once, and the list hashes, copies and restores it. */
package flatshade.engine.state;
