/**
 * Makes TeaVM's WebAssembly smaller. Binaryen does such work, but it is a native program, and the
 * build needs only a JDK. This reads the part of the binary format that TeaVM writes, and refuses
 * the rest.
 */
package flatshade.web.build.wasm;
