/** What a player is told about a match, as plain values that any display can show. */
package flatshade.stackmates.present.hud;
