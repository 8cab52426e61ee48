/**
 * What every Freescape game and both styles share: the player, passes, travel, sensors and saves.
 */
package flatshade.freescape.rules;
