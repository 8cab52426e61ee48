/** Opponents and team-mates, which send a player's commands and know what a player could see. */
package flatshade.stackmates.ai;
