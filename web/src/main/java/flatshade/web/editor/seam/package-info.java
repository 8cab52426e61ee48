/** What the page and the 3D view know of each other. */
package flatshade.web.editor.seam;
