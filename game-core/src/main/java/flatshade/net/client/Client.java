package flatshade.net.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.engine.play.Game;
import flatshade.engine.play.StateHash;
import flatshade.net.Clock;
import flatshade.net.Dialer;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.net.Plan;
import flatshade.net.Profile;
import flatshade.net.Round;
import flatshade.net.Signal;
import flatshade.net.Visitor;
import flatshade.net.wire.Down;
import flatshade.net.wire.Malformed;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldCopy;
import flatshade.net.wire.WorldPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A page in a room. The page asks for things, calls {@link #update} often, and reads what is so.
 * Requests that are made before the link is up wait for it.
 */
public final class Client {
  private static final int MOST_UNREAD = 16;

  /** How the link stands. */
  public enum Status {
    CONNECTING,
    CONNECTED,
    RECONNECTING,
    /** For good: see {@link #failure}. */
    FAILED
  }

  private final Clock clock;
  private final Line line;
  private final Deque<Signal> signals = new ArrayDeque<>();
  private final Deque<Failure> notices = new ArrayDeque<>();
  private Visitor visitor;
  private Up.Attempt attempt;
  private WorldCopy download = new WorldCopy();
  private Lobby lobby = Lobby.EMPTY;
  private String site = "";
  private int personId;
  private boolean hidden;
  private @Nullable Feed feed;
  private @Nullable Play<?, ?> play;

  /**
   * Dials at the first {@link #update}.
   *
   * @param room an id, or {@link Dialer#NEW_ROOM}
   */
  public Client(Clock clock, Dialer dialer, Visitor visitor, String room) {
    this.clock = clock;
    this.visitor = visitor;
    int page = new StateHash().add(visitor.secret()).add(clock.millis()).toString().hashCode();
    attempt = new Up.Attempt(page, 0);
    line = new Line(clock, dialer, room, page, new Ear());
  }

  /** Does what is due. Every message does so too, which keeps a hidden tab in step. */
  public void update() {
    if (play != null) {
      play.update(hidden);
    }
    if (feed != null) {
      feed.keepAlive();
    }
    line.update();
  }

  public Status status() {
    return line.status;
  }

  public @Nullable Failure failure() {
    return line.failure;
  }

  /** The oldest unread refusal of a request. */
  public @Nullable Failure takeNotice() {
    return notices.poll();
  }

  /** What has been signalled since the last call, by this page too. */
  public List<Signal> takeSignals() {
    List<Signal> taken = new ArrayList<>(signals);
    signals.clear();
    return taken;
  }

  /** For a new room, it is known once the page is connected. */
  public String roomId() {
    return line.room;
  }

  /** The address that a link should name; empty for the page's own. */
  public String site() {
    return site;
  }

  /** It is another object after each change. */
  public Lobby lobby() {
    return lobby;
  }

  public @Nullable Person me() {
    return lobby.person(personId);
  }

  /** The latest round that this page was in the room for. Each is another object. */
  public @Nullable Round round() {
    return feed == null ? null : feed.round;
  }

  /** Starts the games of {@link #round}. Its ticks have been kept while the page got ready. */
  public <G extends Game, E> Play<G, E> play(Adapter<G, E> adapter) {
    Play<G, E> started = new Play<>(clock, Objects.requireNonNull(feed), adapter);
    play = started;
    return started;
  }

  public void introduce(Profile profile) {
    visitor =
        new Visitor(
            visitor.version(), visitor.runtime(), visitor.secret(), profile, visitor.seats());
    line.request(new Up.Introduce(profile));
  }

  /** Asks for a seat on each of these teams, in place of those it has. None is to watch. */
  public void sit(List<Integer> teams) {
    if (teams.size() > Limits.SEATS) {
      keep(notices, Failure.NO_SEAT);
    } else {
      line.request(new Up.Sit(teams));
    }
  }

  public void ready(boolean ready) {
    ask(Up.Verb.READY, ready ? 1 : 0);
  }

  /** While a page is hidden, bots have its seats. This is sent at once, as no frame may follow. */
  public void hide(boolean hide) {
    if (hide != hidden) {
      hidden = hide;
      ask(Up.Verb.HIDE, hide ? 1 : 0);
      line.update();
    }
  }

  /** The room passes on four at once, and then one a second. */
  public void signal(int kind, int x, int z) {
    line.send(new Up.Sign(new Signal(personId, kind, x, z)));
  }

  /** Gives up its seats for good, and ends the link. */
  public void leave() {
    line.send(new Up.Ask(Up.Verb.LEAVE, 0));
    line.fail(Failure.LEFT);
  }

  /** For the host: what the next round will be. */
  public void plan(Plan plan) {
    byte[] text = plan.world().getBytes(UTF_8);
    // What UTF-8 cannot hold is lost on the way, so the hash is of what will arrive.
    String world = new String(text, UTF_8);
    Up.Propose proposal = new Up.Propose(plan, WorldCopy.hashOf(world));
    if (text.length > Limits.WORLD_BYTES) {
      keep(notices, Failure.WORLD_TOO_LARGE);
    } else if (!proposal.fits()) {
      keep(notices, Failure.SETUP_TOO_LARGE);
    } else {
      line.request(proposal, world);
    }
  }

  /** For the host: starts a round, in place of any that is in play. */
  public void start(int countdownSeconds) {
    ask(Up.Verb.START, countdownSeconds);
  }

  /** For the host: ends the round where it stands. */
  public void stop() {
    ask(Up.Verb.STOP, 0);
  }

  /** For the host: lets in only those who have been in already. */
  public void lock(boolean locked) {
    ask(Up.Verb.LOCK, locked ? 1 : 0);
  }

  /** For the host. */
  public void remove(int person) {
    ask(Up.Verb.REMOVE, person);
  }

  private void ask(Up.Verb verb, int value) {
    line.request(new Up.Ask(verb, value));
  }

  private static <T> void keep(Deque<T> unread, T latest) {
    unread.add(latest);
    if (unread.size() > MOST_UNREAD) {
      unread.removeFirst();
    }
  }

  private void begin(Down.Begin begin) {
    Round round = begin.round();
    Plan plan = round.plan().in(download.text(begin.worldHash()));
    if (feed != null && feed.round.number() == round.number()) {
      feed.resume();
      return;
    }
    Round whole = new Round(round.number(), plan, round.seed(), round.teams(), round.checkEvery());
    feed = new Feed(clock, line, whole);
    play = null;
    see(lobby);
  }

  private void see(Lobby latest) {
    lobby = latest;
    Person me = me();
    if (feed != null && lobby.round() != feed.round.number()) {
      feed.end();
    } else if (feed != null && me != null) {
      feed.seats = me.seats();
    }
  }

  private final class Ear implements Line.Subscriber {
    @Override
    public Up.Hello hello() {
      download = new WorldCopy();
      attempt = new Up.Attempt(attempt.page(), attempt.number() + 1);
      return feed == null
          ? new Up.Hello(visitor, attempt, hidden, 0, 0)
          : new Up.Hello(visitor, attempt, hidden, feed.round.number(), feed.log.bytes());
    }

    @Override
    public void received(Down message) {
      if (message instanceof Down.Welcome welcome) {
        personId = welcome.person();
        site = welcome.site();
      } else if (message instanceof Down.Roster roster) {
        see(roster.lobby());
      } else if (message instanceof Down.Refusal refusal) {
        keep(notices, refusal.failure());
      } else if (message instanceof Down.Sign sign) {
        keep(signals, sign.signal());
      } else if (message instanceof WorldPart part && !download.add(part)) {
        throw new Malformed("a world too large");
      } else if (message instanceof Down.Begin begin) {
        begin(begin);
      } else if (feed != null) {
        feed.hear(message);
      }
      update();
    }
  }
}
