/** Playing the text from the cursor, in the game itself. */
package flatshade.web.editor.play;
