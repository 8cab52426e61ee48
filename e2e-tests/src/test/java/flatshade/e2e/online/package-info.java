/** Several pages in one room: on the jar's server, and directly in a network of their own. */
package flatshade.e2e.online;
