/** The map of a Freescape world's areas and doors. */
package flatshade.web.editor.areas;
