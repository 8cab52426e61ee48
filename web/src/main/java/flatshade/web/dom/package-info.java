/**
 * The page as Java sees it: the stage that the embed element provides, events and text-only
 * elements.
 */
package flatshade.web.dom;
