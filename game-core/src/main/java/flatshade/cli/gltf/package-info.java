/** Exports a world as binary glTF 2.0. */
package flatshade.cli.gltf;
