/** A mission's rows as forms, fed from the game's own tables. */
package flatshade.web.editor.mission;
