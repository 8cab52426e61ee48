/** The text beside the view: CodeMirror, coloured and completed by the reader itself. */
package flatshade.web.editor.text;
