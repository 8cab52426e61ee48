/** Meshes, built from the model files or by code as they are first shown. */
package flatshade.stackmates.present.models;
