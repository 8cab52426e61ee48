/** Texts that save themselves, with their histories. Nothing here needs a browser. */
package flatshade.web.editor.drafts;
