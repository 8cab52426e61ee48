/** What runs while the site is built, and never in a browser. */
package flatshade.web.build;
