package flatshade.net;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.net.client.Adapter;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.client.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Does what a browser's page does with a client, and keeps what it was shown. */
public final class Page<G extends Game, E> implements Viewer {
  public final Route route;
  public final Visitor visitor;
  public final Client client;
  public final List<E> events = new ArrayList<>();

  public Play<G, E> play;
  public Adapter<G, E> adapter;

  /** What each seat's player is doing. */
  public IntFunction<Command> hands = seat -> Command.IDLE;

  public Runnable eachTick = () -> {};
  public Runnable eachFrame = () -> {};
  public Runnable beforeRollback = () -> {};
  public Runnable afterRollback = () -> {};

  public double frameMillis = Limits.TICK_MILLIS;

  /** How much time passes between two looks at the clock within a frame, as on a slow device. */
  public double millisPerLook;

  public int leastDelay = Play.USUAL_DELAY;
  public int ticksShown;
  public int framesHeld;
  public int jumps;
  public int deepest;

  private final Network network;
  private final Function<Round, Adapter<G, E>> game;
  private Round round;
  private boolean hidden;
  private boolean closed;
  private boolean inFrame;
  private double lookedAt;

  public Page(
      Network network,
      Route route,
      Visitor visitor,
      String room,
      Function<Round, Adapter<G, E>> game) {
    this.network = network;
    this.route = route;
    this.visitor = visitor;
    this.game = game;
    double ownEpoch = network.rng.between(0, 1e7);
    client = new Client(() -> look() + ownEpoch, route, visitor, room);
    network.after(network.rng.between(0, frameMillis), this::frame);
  }

  /** A hidden tab has no frames, and a timer once a second. */
  public void hide(boolean hide) {
    hidden = hide;
    client.hide(hide);
  }

  /** Ends with no goodbye. */
  public void crash() {
    closed = true;
    route.cut(Double.POSITIVE_INFINITY);
  }

  /** The same person's next page, which knows nothing but the secret. */
  public Page<G, E> reload() {
    closed = true;
    return new Page<>(network, route.abandon(), visitor, client.roomId(), game);
  }

  public boolean is(Play.State state) {
    return play != null && round.equals(client.round()) && play.state() == state;
  }

  public Person me() {
    return client.me();
  }

  /** Another's entry in this page's lobby. */
  public Person sees(Page<?, ?> other) {
    return client.lobby().person(other.me().id());
  }

  private double look() {
    lookedAt = Math.max(network.millis(), lookedAt + (inFrame ? millisPerLook : 0));
    return lookedAt;
  }

  private void frame() {
    if (closed) {
      return;
    }
    network.after(hidden ? 1000 : frameMillis, this::frame);
    client.update();
    if (!Objects.equals(round, client.round())) {
      round = client.round();
      adapter = game.apply(round);
      play = client.play(adapter);
      play.setDelay(leastDelay);
    }
    if (play != null && !hidden) {
      inFrame = true;
      play.frame(this);
      inFrame = false;
      framesHeld += play.state() == Play.State.HELD ? 1 : 0;
      deepest = Math.max(deepest, play.depth());
      eachFrame.run();
    }
  }

  @Override
  public Command command(int seat) {
    return hands.apply(seat);
  }

  @Override
  public void ticked() {
    ticksShown++;
    events.addAll(adapter.events(play.shown()));
    eachTick.run();
  }

  @Override
  public void correcting() {
    beforeRollback.run();
  }

  @Override
  public void corrected() {
    afterRollback.run();
  }

  @Override
  public void jumped() {
    jumps++;
  }
}
