/** Plain text, before anything is made of it. */
package flatshade.engine.text;
