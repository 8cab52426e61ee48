/** What the build does to the code as TeaVM compiles it, and to the site afterwards. */
package flatshade.web.build;
