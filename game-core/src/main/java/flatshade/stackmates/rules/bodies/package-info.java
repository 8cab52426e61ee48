/** What every other rule builds on: physics, health, and coming and going. */
package flatshade.stackmates.rules.bodies;
