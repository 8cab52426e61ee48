/** Guns, blasts, pickups and knockouts. They may shove bodies and spill loads. */
package flatshade.stackmates.rules.combat;
