/** Dust, sparks, smoke and explosions. */
package flatshade.stackmates.present.effects;
