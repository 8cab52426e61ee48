/** What the pointer, the keys and the fingers do in the view. Nothing here needs a browser. */
package flatshade.web.editor.view.hand;
