/** The text that is being edited, its history and its selection. Nothing here needs a browser. */
package flatshade.web.editor.document;
