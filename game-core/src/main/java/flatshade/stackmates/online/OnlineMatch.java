package flatshade.stackmates.online;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.state.Transcript;
import flatshade.engine.world.World;
import flatshade.net.Buttons;
import flatshade.net.Round;
import flatshade.net.client.Adapter;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Team;
import java.util.List;

/** One round of a room as a match of Stackmates. */
public final class OnlineMatch implements Adapter<Stackmates, Event> {
  public static final Buttons BUTTONS = new Buttons(Controls.JOIN, Controls.LEAVE);

  /** How far apart two guesses may put one event, in cells. */
  private static final double DRIFT = 3;

  private final World world;
  private final Setup setup;
  private final Transcript transcript = new Transcript();

  /**
   * Reads the round's world.
   *
   * @throws BadInput if the host's plan names none that can be read
   */
  public OnlineMatch(Round round) {
    world = Plans.worldOf(round.plan());
    setup = Plans.setupOf(round, world);
  }

  public World world() {
    return world;
  }

  @Override
  public Buttons buttons() {
    return BUTTONS;
  }

  @Override
  public Setup setup() {
    return setup;
  }

  @Override
  public Stackmates start() {
    return Stackmates.start(setup, world);
  }

  @Override
  public void copy(Stackmates from, Stackmates into) {
    transcript.take(from);
    transcript.giveTo(into);
    into.match().rebuildCaches();
  }

  @Override
  public void guess(Stackmates game, List<Command> commands) {
    game.guess(commands);
  }

  @Override
  public List<Event> events(Stackmates game) {
    return game.match().events;
  }

  /** Falls, scores and news. What has no place is news, unless it only shows or sounds. */
  @Override
  public boolean waits(Event event) {
    if (!(event instanceof Event.Local)) {
      return !(event instanceof Event.ArenaChanged || event instanceof Event.Sounded);
    }
    return event instanceof Event.KnockedOut
        || event instanceof Event.VehicleWrecked
        || event instanceof Event.BuildingWrecked
        || event instanceof Event.Scored
        || event instanceof Event.Captured
        || event instanceof Event.Robbed
        || event instanceof Event.Snatched
        || event instanceof Event.Restored
        || event instanceof Event.RallyWarned;
  }

  /** By kind and place, since an id depends on all that was made before it. */
  @Override
  public boolean same(Event one, Event other) {
    if (!one.getClass().equals(other.getClass())) {
      return false;
    }
    if (one instanceof Event.Fired first && other instanceof Event.Fired second) {
      return first.unit() == second.unit();
    }
    if (one instanceof Event.Local first && other instanceof Event.Local second) {
      Spot at = first.at();
      return Numbers.length(at.x() - second.at().x(), at.z() - second.at().z()) <= DRIFT;
    }
    return true;
  }

  @Override
  public void present(Stackmates game, List<Event> events) {
    game.match().events.clear();
    game.match().events.addAll(events);
  }

  @Override
  public int winners(Stackmates game) {
    int winners = 0;
    for (Team team : game.match().winners) {
      winners |= 1 << team.index;
    }
    return winners;
  }
}
