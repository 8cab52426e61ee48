/** The benchmark behind docs/performance.md. It prints figures and asserts nothing. */
package flatshade.e2e.bench;
