/** The Freescape player in the page: it opens worlds, and joins the packages below. */
package flatshade.web.freescape;
