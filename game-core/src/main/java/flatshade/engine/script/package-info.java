/** FCL, the language of a world's doors and switches. */
package flatshade.engine.script;
