package flatshade.web.online;

import flatshade.engine.messages.Message;
import flatshade.net.Desync;
import flatshade.net.Failure;
import flatshade.net.Round;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.present.hud.Verdict;
import flatshade.web.online.link.Visit;
import flatshade.web.online.match.RoomLoop;
import flatshade.web.online.menus.DesyncScreen;
import flatshade.web.online.menus.Proposal;
import flatshade.web.online.menus.RoomActions;
import flatshade.web.online.menus.RoomMenus;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import org.jspecify.annotations.Nullable;

/** Follows a room from its lobby through each match to its results, and shows whichever is due. */
final class Stay implements RoomActions {

  /** The last blow is seen to land, and a button still being mashed does not start a rematch. */
  private static final double RESULTS_DELAY_SECONDS = 2;

  final Visit visit;
  private final OnlineApp app;
  private final Host host;
  private final Client client;
  final RoomMenus menus;
  private @Nullable Round round;
  private @Nullable RoomLoop loop;
  private boolean atOnce;
  private boolean lobbyWanted;
  private boolean onBackdrop;
  private boolean drawn;
  private boolean briefing;
  private boolean toldOfDesync;
  private int delay;
  private double resultsIn;

  /**
   * @param atOnce whether this page has asked for a match that starts with no lobby
   */
  Stay(OnlineApp app, Visit visit, boolean atOnce) {
    this.atOnce = atOnce;
    this.app = app;
    this.visit = visit;
    host = app.host;
    client = visit.client;
    menus = new RoomMenus(app.widgets, app.game, visit, app.connector.reach(), app.nickname, this);
  }

  /** The match on screen, unless the lobby's backdrop is. */
  @Nullable RoomLoop loop() {
    return loop;
  }

  void follow() {
    Failure notice = client.takeNotice();
    if (notice != null) {
      atOnce = false;
    }
    Round latest = client.round();
    boolean playing = client.lobby().playing();
    if (latest != null && !latest.equals(round) && playing) {
      round = latest;
      lobbyWanted = false;
      resultsIn = 0;
      host.load(() -> begin(latest));
    } else if (!playing && !lobbyWanted && (loop == null ? !atOnce : loop.wasStopped())) {
      showLobby();
    }
    if (notice != null) {
      host.notices().show(host.words().text(notice.message()));
    }
    if (loop != null) {
      followMatch(loop);
    }
  }

  private void begin(Round next) {
    RoomLoop started = new RoomLoop(host, app.stage, app.game, client, app.gestures, next);
    loop = started;
    onBackdrop = false;
    drawn = false;
    toldOfDesync = false;
    delay = -1;
    host.play(started);
    host.notices().unpin();
    if (atOnce) {
      atOnce = false;
      host.notices()
          .show(
              host.words()
                  .text(
                      visit.room == null
                          ? Message.of("online.match.share", visit.link())
                          : Message.of("online.match.invite")));
    }
    Mission mission = started.play.confirmed().mission();
    briefing =
        mission != null
            && !mission.briefing().isEmpty()
            && started.play.state() == Play.State.STARTING;
    if (mission != null && briefing) {
      app.game.menus.brief(mission);
    }
  }

  private void followMatch(RoomLoop current) {
    if (delay != app.inputDelay()) {
      delay = app.inputDelay();
      current.play.setDelay(delay);
    }
    if (briefing && current.play.state() != Play.State.STARTING) {
      briefing = false;
      host.screens().closeAll();
    }
    Desync desync = current.play.desync();
    if (!toldOfDesync && desync != null && current.isOutOfStep()) {
      toldOfDesync = true;
      host.screens().closeAll();
      new DesyncScreen(app.widgets, desync, current.play.replay(), current.worldText)
          .open(this::showLobby);
    }
  }

  void ended() {
    if (loop != null) {
      host.screens().closeAll();
      loop.display().announce(host.words().text(headline(loop)));
      if (!loop.seats().isEmpty()) {
        app.game.menus.recordMission(loop.display().match, loop.setup);
      }
      app.game.menus.recordCareer(loop.display().match, loop.seats(), loop.setup);
      resultsIn = RESULTS_DELAY_SECONDS;
    }
  }

  void draw(RoomLoop current, double seconds, double blend) {
    // While it catches up the picture stands still, and drawing it again would only take time.
    if (!drawn || current.play.state() != Play.State.CATCHING_UP) {
      app.game.draw(current.display(), seconds, blend);
      drawn = true;
    }
    current.drawCompany(seconds);
    if (resultsIn > 0 && (resultsIn -= seconds) <= 0) {
      host.screens().closeAll();
      menus.results(current.display().match, headline(current), current.setup);
    }
  }

  private static Message headline(RoomLoop of) {
    return Verdict.headline(of.display().match, of.seats());
  }

  void fillPause(Screen screen) {
    menus.fillPause(screen, app.gestures.actions());
  }

  @Override
  public void showLobby() {
    lobbyWanted = true;
    if (onBackdrop) {
      host.screens().closeAll();
      menus.lobby();
      return;
    }
    app.game.showBackdrop(
        () -> {
          onBackdrop = true;
          loop = null;
          menus.lobby();
        });
  }

  @Override
  public boolean isInMatch() {
    return loop != null && !loop.ended();
  }

  @Override
  public void start() {
    client.start(Proposal.countdownSeconds(client.lobby().plan()));
  }

  @Override
  public void joinAnother() {
    app.doors.askForLink();
  }

  @Override
  public void leave() {
    app.doors.leave();
  }
}
