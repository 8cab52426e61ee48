/** The built site in Firefox and WebKit, which Playwright drives only in builds of its own. */
package flatshade.e2e.browsers;
