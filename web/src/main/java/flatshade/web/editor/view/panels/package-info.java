/** The toolbar, the palette, the selection's form, and the notes that lie over the view. */
package flatshade.web.editor.view.panels;
