/** Missions: a world's typed rows of sides, arrivals and goals, played as a mode. */
package flatshade.stackmates.missions;
