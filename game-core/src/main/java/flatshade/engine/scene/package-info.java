/** What to show, as plain data: meshes built from primitives, cameras, and batches of instances. */
package flatshade.engine.scene;
