/** Dust, sparks, smoke and explosions. */
package flatshade.stackmates.view.effects;
