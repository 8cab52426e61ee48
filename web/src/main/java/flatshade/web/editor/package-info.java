/** The editor: one document, and the page that holds its view, its text and its panels. */
package flatshade.web.editor;
