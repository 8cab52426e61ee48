/** The WebGL2 context, its size and its programs. */
package flatshade.web.gl;
