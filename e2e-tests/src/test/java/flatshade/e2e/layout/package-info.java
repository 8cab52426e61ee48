/** Where things lie on screens of every size, and what fingers and a mouse reach there. */
package flatshade.e2e.layout;
