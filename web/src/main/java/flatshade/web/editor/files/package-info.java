/** Getting a text in and out: the address, files, drafts that save themselves, and links. */
package flatshade.web.editor.files;
