/** What is done in workers, so that it can be stopped: the checks, and bots' trials. */
package flatshade.web.editor.work;
