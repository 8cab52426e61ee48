/** The JVM, JavaScript and WebAssembly agree, and none hangs or traps. */
package flatshade.e2e.runtimes;
