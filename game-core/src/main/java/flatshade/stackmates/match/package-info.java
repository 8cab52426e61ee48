/** A match in progress: state that anyone may read, and the rules that alone change it. */
package flatshade.stackmates.match;
