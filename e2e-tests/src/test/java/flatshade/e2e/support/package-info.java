/** What the browser tests are built from: the browser, the served site, and fake devices. */
package flatshade.e2e.support;
