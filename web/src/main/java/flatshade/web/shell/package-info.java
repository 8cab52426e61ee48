/**
 * The host that a game plugs into: the frame loop, pausing, files, settings and the element's API.
 */
package flatshade.web.shell;
