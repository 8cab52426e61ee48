package flatshade.stackmates.rules.combat;

import flatshade.engine.world.Row;
import flatshade.stackmates.content.Balance;

/**
 * What a base sends to its team: free troopers, and more when it rallies.
 *
 * @param reinforcementTicks how long each free trooper takes to come
 * @param crew how many come with a rally
 * @param vehicles only the first base to rally sends any
 * @param supplies the percentage of a full load that a rally's weapons have, and of their health
 *     that its vehicles have
 */
public record Relief(int reinforcementTicks, int crew, int vehicles, int supplies) {
  private static final int FULL = 100;
  private static final int LONGEST_WAIT_TICKS = 3600;

  public static Relief usual(Balance balance) {
    return new Relief(balance.reinforcementTicks, balance.rallyCrew, balance.rallyVehicles, FULL);
  }

  /** With whatever a row gives as options. */
  public Relief changedBy(Row row) {
    return new Relief(
        row.option("reinforcement-ticks", 1, LONGEST_WAIT_TICKS, reinforcementTicks),
        row.option("crew", 0, Balance.MOST_RALLY_CREW, crew),
        row.option("vehicles", 0, Balance.MOST_RALLY_VEHICLES, vehicles),
        row.option("supplies", 1, FULL, supplies));
  }

  /** Rounded up, so that nothing comes empty or wrecked. */
  int shareOf(int whole) {
    return (whole * supplies + FULL - 1) / FULL;
  }
}
