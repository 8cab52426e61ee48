/** The jar, the zip, the library and exported files, used as their users would. */
package flatshade.e2e.outputs;
