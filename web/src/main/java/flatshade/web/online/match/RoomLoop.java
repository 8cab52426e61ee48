package flatshade.web.online.match;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.net.Round;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.client.Viewer;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.career.Wardrobe;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.online.OnlineMatch;
import flatshade.stackmates.present.stage.Corrections;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.web.dom.Stage;
import flatshade.web.input.Controls;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Loop;
import flatshade.web.stackmates.MatchDisplay;
import flatshade.web.stackmates.StackmatesApp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Plays and shows one match of a room. The room keeps its time, so nothing here can hold it up. */
public final class RoomLoop implements Loop, Viewer {
  public final Play<Stackmates, Event> play;
  public final Setup setup;

  /** Empty if the world is bundled. */
  public final String worldText;

  private final Host host;
  private final Client client;
  private final Match match;
  private final Corrections corrections;
  private final Function<List<Seat>, RoomDisplay> displays;
  private RoomDisplay shown;
  private List<Command> commands = List.of();

  /** The confirmed tick from which the shown match was last played on. */
  private int certain;

  /* The frame's span of time, and how many of its ticks are expected yet */
  private double frameEnd;
  private double tickMillis;
  private int ticksLeft;

  /** Refuses a round whose world cannot be played or shown. */
  public RoomLoop(
      Host host, Stage stage, StackmatesApp game, Client client, Gestures gestures, Round round) {
    this.host = host;
    this.client = client;
    OnlineMatch planned = new OnlineMatch(round);
    setup = planned.setup();
    worldText = round.plan().world();
    host.speakFor(planned.world());
    Wardrobe wardrobe = new Wardrobe();
    play = client.play(planned);
    match = play.shown().match();
    corrections = new Corrections(match);
    displays =
        seats -> {
          MatchDisplay display = game.display(match, seats, setup);
          display.view.ease(corrections::apply);
          return new RoomDisplay(host, stage, client, gestures, wardrobe, display, seats);
        };
    shown = displays.apply(ownSeats());
  }

  public MatchDisplay display() {
    return shown.display;
  }

  /** The seats that are played on this page, in the match that is shown. */
  public List<Seat> seats() {
    return shown.seats;
  }

  private List<Seat> ownSeats() {
    List<Seat> seats = new ArrayList<>();
    for (int index : play.seats()) {
      if (index < match.seats.size()) {
        seats.add(match.seats.get(index));
      }
    }
    return seats;
  }

  /** Whether this page has drifted twice, and so has no more part in the round. */
  public boolean isOutOfStep() {
    return play.state() == Play.State.OUT_OF_STEP;
  }

  /** Whether the round is over though its match is not: the host has ended it. */
  public boolean wasStopped() {
    return play.state() == Play.State.ENDED && !match.ended;
  }

  @Override
  public Game game() {
    return play.confirmed();
  }

  @Override
  public boolean canPause() {
    return false;
  }

  @Override
  public boolean isReplay() {
    return false;
  }

  @Override
  public double blend() {
    return play.blend();
  }

  @Override
  public boolean ended() {
    return play.state() == Play.State.ENDED && match.ended;
  }

  @Override
  public void run(
      App app,
      Controls controls,
      double now,
      double seconds,
      double speed,
      BooleanSupplier running) {
    if (!ownSeats().equals(shown.seats)) {
      shown = displays.apply(ownSeats());
    }
    frameEnd = now;
    ticksLeft = Math.max(1, Numbers.floor(seconds * Match.TICKS_PER_SECOND));
    tickMillis = seconds * 1000 / ticksLeft;
    corrections.advance((float) seconds);
    client.update();
    play.frame(this);
    if (shown.seats.isEmpty() || play.state() != Play.State.PLAYING) {
      // No tick has asked, and presses must not be saved up for one that does.
      controls.advance(Double.POSITIVE_INFINITY);
    }
  }

  @Override
  public Command command(int seat) {
    for (int i = 0; i < shown.seats.size(); i++) {
      if (shown.seats.get(i).index == seat) {
        if (i == 0) {
          ticksLeft--;
          host.controls()
              .advance(
                  ticksLeft > 0 ? frameEnd - ticksLeft * tickMillis : Double.POSITIVE_INFINITY);
          commands = shown.commands();
        }
        return commands.get(i);
      }
    }
    return Command.IDLE;
  }

  @Override
  public void ticked() {
    shown.display.ticked();
  }

  @Override
  public void correcting() {
    corrections.note();
  }

  @Override
  public void corrected() {
    corrections.compare();
    shown.display.view.replayedAfter(certain);
    certain = play.confirmed().ticks();
  }

  /** Those who fell while it skipped ahead are not seen to fall now. */
  @Override
  public void jumped() {
    shown.display.view.replayedAfter(-1);
    certain = play.confirmed().ticks();
  }

  /** Call once the match has been drawn, which settles where everything is on screen. */
  public void drawCompany(double seconds) {
    shown.update(seconds, state());
  }

  private Message state() {
    if (client.status() != Client.Status.CONNECTED) {
      return Message.of("online.match.reconnecting");
    }
    return switch (play.state()) {
      case STARTING -> Message.of("online.match.starts-in", (int) Math.ceil(play.startsIn()));
      case CATCHING_UP ->
          Message.of("online.match.catching-up", Numbers.floor(play.progress() * 100));
      case HELD -> Message.of("online.match.held");
      default -> Message.NONE;
    };
  }
}
