package flatshade.net;

import java.util.List;

/**
 * One match of a room: all that a page needs to start it as the others do.
 *
 * @param number counts from 1 in each room
 * @param teams the team of each seat that it starts with, in rising order
 * @param checkEvery how many ticks lie between the hashes that pages report
 */
public record Round(int number, Plan plan, int seed, List<Integer> teams, int checkEvery) {}
