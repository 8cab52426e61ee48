/** Units and vehicles, and the state of their animation. */
package flatshade.stackmates.present.actors;
