/** Draws the editor's view: each game's world on a canvas of its own, and the guides over it. */
package flatshade.web.editor.view.picture;
