/** Running, driving, carrying and keeping apart. Touching a solid runs its script. */
package flatshade.stackmates.rules.movement;
