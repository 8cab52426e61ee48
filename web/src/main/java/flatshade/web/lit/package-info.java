/** Draws lit, shadowed and outlined scenes with WebGL2, in a fixed number of instanced calls. */
package flatshade.web.lit;
