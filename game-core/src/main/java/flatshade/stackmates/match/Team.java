package flatshade.stackmates.match;

import flatshade.engine.BadInput;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.pad.Recipe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A read-only view of a team, which always shows it as it is now. */
public final class Team {
  private final Views views;
  private final flatshade.stackmates.state.Team team;

  Team(Views views, flatshade.stackmates.state.Team team) {
    this.views = views;
    this.team = team;
  }

  /** Its place in the setup's {@code teams}, from 0, and its name in events. */
  public int index() {
    return team.index;
  }

  /** Who plays it, as the setup says: {@code you}, {@code idle} or the name of a bot. */
  public String player() {
    return team.player();
  }

  public boolean isAlliedWith(Team other) {
    return team.isAlliedWith(other.team);
  }

  /** Those of its units that are in sight, oldest first. */
  public List<UnitView> units() {
    return views.seen(team.units, views::unit);
  }

  /** A mission can leave a team with no base and no pad. */
  public @Nullable BuildingView base() {
    return team.base == null ? null : views.building(team.base);
  }

  /** Its first pad, or with none of its own the nearest shared one. */
  public @Nullable PadView pad() {
    return team.pad == null ? null : views.pad(team.pad);
  }

  public int score() {
    return team.score;
  }

  /**
   * Whether it or its allies can see something that this observer can.
   *
   * @throws BadInput for a bot's enemy, since the answer would give hidden units away
   */
  public boolean sees(EntityView thing) {
    if (!views.knowsPlansOf(team)) {
      throw new BadInput("A bot cannot know what an enemy sees.");
    }
    return views.match.sees(team, views.resolve(thing));
  }

  /** Whether it has lost for good. */
  public boolean out() {
    return team.out;
  }

  /** The recipe that it has been ordered to build; none for a bot's enemy. */
  public @Nullable Recipe plan() {
    return views.knowsPlansOf(team) ? team.plan : null;
  }

  /**
   * One of its tallies, such as {@code knockouts} or {@code thefts}.
   *
   * @throws BadInput for a bot's enemy, and with the list for any other name
   */
  public int tally(String name) {
    if (!views.knowsPlansOf(team)) {
      throw new BadInput("A bot cannot know an enemy's tallies.");
    }
    return team.stat(Ids.named("tally", name, Stat.ALL));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Team view && view.team == team;
  }

  @Override
  public int hashCode() {
    return team.index;
  }

  @Override
  public String toString() {
    return "team " + team.index + " (" + player() + ")";
  }
}
