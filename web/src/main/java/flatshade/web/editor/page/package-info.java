/** The browser as the editor sees it, and the small parts that its panels are made of. */
package flatshade.web.editor.page;
