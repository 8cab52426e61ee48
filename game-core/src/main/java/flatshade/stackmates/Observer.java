package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.match.Act;
import flatshade.stackmates.match.BuildingView;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.EntityView;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.PickupView;
import flatshade.stackmates.match.StackView;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import flatshade.stackmates.match.Views;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.combat.Aim;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Read-only views of a match as it is now. Asking changes nothing. */
public class Observer {
  final Match match;
  @Cache final Views views;

  Observer(Match match, flatshade.stackmates.state.@Nullable Team eyes) {
    this.match = match;
    views = new Views(match, eyes);
  }

  public final int ticks() {
    return match.ticks;
  }

  public final List<Team> teams() {
    return match.teams.stream().map(team -> views.team(team.index)).toList();
  }

  /** A team by its place in the setup's {@code teams}, from 0. */
  public final Team team(int index) {
    if (index < 0 || index >= match.teams.size()) {
      throw new BadInput("The teams are 0 to " + (match.teams.size() - 1) + ", not " + index + ".");
    }
    return views.team(index);
  }

  /** A team and its allies; empty until the end, and after a draw. */
  public final List<Team> winners() {
    List<Team> winners = new ArrayList<>();
    match.winners.forEach(team -> winners.add(views.team(team.index)));
    return winners;
  }

  /** Every living unit, drivers included. */
  public final List<UnitView> units() {
    return views.seen(match.units, views::unit);
  }

  public final List<VehicleView> vehicles() {
    return views.seen(match.vehicles, views::vehicle);
  }

  public final List<BuildingView> buildings() {
    return views.seen(match.structures, views::building);
  }

  public final List<StackView> stacks() {
    return views.seen(match.stacks, views::stack);
  }

  /** Every crate, whatever its state. */
  public final List<LoadView> crates() {
    return views.seen(match.crates, views::load);
  }

  /** The loads that a mode brings, such as its bomb or its animals. */
  public final List<LoadView> tokens() {
    return views.seen(match.tokens, views::load);
  }

  public final List<PickupView> pickups() {
    return views.seen(match.pickups, views::pickup);
  }

  public final List<PadView> pads() {
    return match.pads.stream().map(views::pad).toList();
  }

  /** What an event names by its id; none if that is in none of these lists. */
  public final @Nullable EntityView find(int id) {
    return Stream.of(units(), vehicles(), buildings(), stacks(), crates(), tokens(), pickups())
        .<EntityView>flatMap(List::stream)
        .filter(view -> view.id() == id)
        .findFirst()
        .orElse(null);
  }

  /** What {@link Controls#ACT} would do, aimed as the unit's latest command was. */
  public final Act action(UnitView unit) {
    return describe(match.action(commanded(unit)));
  }

  /** What {@link Controls#KICK} would do. */
  public final Act kick(UnitView unit) {
    return describe(match.kick(commanded(unit)));
  }

  /** Where the unit's load would land if it were thrown now. */
  public final Act landing(UnitView unit) {
    Unit thrower = commanded(unit);
    if (thrower.carried == null) {
      return new Act("none", thrower.x, thrower.z, Slots.NONE, null, 0);
    }
    Aim aim = match.landing(thrower);
    return new Act("throw", aim.x, aim.z, aim.slot, null, thrower.carried.id);
  }

  /** Whether the unit's shot at a point would pass through a friend, or catch one in its blast. */
  public final boolean friendInLine(UnitView unit, double x, double z) {
    return match.friendInLine(commanded(unit), x, z);
  }

  /** The unit behind a view, if this observer may know its mind. */
  Unit commanded(UnitView unit) {
    return (Unit) views.resolve(unit);
  }

  private static Act describe(Prompt prompt) {
    return new Act(
        Ids.of(prompt.verb),
        prompt.x,
        prompt.z,
        prompt.slot,
        prompt.build,
        prompt.target == null ? 0 : prompt.target.id);
  }
}
