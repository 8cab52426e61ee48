/** Tests of the built site and jar, as a visitor meets them. */
package flatshade.e2e;
