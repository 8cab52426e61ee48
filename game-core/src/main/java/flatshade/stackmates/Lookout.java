package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.stackmates.ai.Navigator;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.GoalView;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** What a {@link Bot} knows. Its lists hold only what its team and their allies can see. */
public final class Lookout extends Observer {
  private final int own;
  private final Navigator navigator;

  Lookout(Match match, flatshade.stackmates.state.Team team, Navigator navigator) {
    super(match, team);
    own = team.index;
    this.navigator = navigator;
  }

  /** The bot's own team. */
  public Team team() {
    return team(own);
  }

  /** The enemy units in sight. */
  public List<UnitView> enemies() {
    return units().stream().filter(unit -> !unit.team().isAlliedWith(team())).toList();
  }

  /** What the mode or the mission asks of the team, the most pressing first. */
  public List<GoalView> goals() {
    List<GoalView> goals = new ArrayList<>();
    for (Goal goal : match.mode().goals(match.teams.get(own))) {
      goals.add(
          new GoalView(
              Ids.of(goal.kind()),
              goal.target() == null ? null : views.entity(goal.target()),
              goal.site() == null ? null : goal.site().spot(),
              goal.recipe()));
    }
    return goals;
  }

  /** Where crates drop for this team: its own zones, and then the contested ones. */
  public List<Spot> dropZones() {
    return match.sites.stream()
        .filter(
            site -> site.kind == Site.Kind.DROP && (site.owner == null || site.owner.index == own))
        .map(Site::spot)
        .toList();
  }

  /**
   * This tick's step along a route to a point: round walls, up ledges, through teleporters and out
   * of jams. Ask once a tick for each unit.
   *
   * @param range how near is near enough, after which the step is {@link Command#IDLE}
   */
  public Command towards(UnitView unit, double x, double z, double range) {
    return navigator.towards(commanded(unit), x, z, range);
  }

  /** Whether there is a route from a unit to a point. */
  public boolean canReach(UnitView unit, double x, double z) {
    return navigator.canReach(commanded(unit), x, z);
  }

  @Override
  Unit commanded(UnitView view) {
    Unit unit = super.commanded(view);
    if (unit.team.index != own) {
      throw new BadInput(view + " is not one of this bot's.");
    }
    return unit;
  }
}
