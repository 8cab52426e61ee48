package flatshade.web.online;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.net.Dialer;
import flatshade.net.Failure;
import flatshade.net.client.Client;
import flatshade.web.online.link.Address;
import flatshade.web.online.link.Code;
import flatshade.web.online.link.Connector;
import flatshade.web.online.link.Visit;
import flatshade.web.online.menus.PasteScreen;
import flatshade.web.online.menus.Proposal;
import flatshade.web.online.menus.ReplyScreen;
import flatshade.web.online.menus.TroubleScreen;
import flatshade.web.shell.Host;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gets the page into a room, and says what can be done when it cannot get in or stay in. */
final class Doors {
  private static final String ROOM = "room=";

  /** Trying again cannot help with these. */
  private static final List<Failure> LASTING =
      List.of(Failure.ROOM_GONE, Failure.REMOVED, Failure.ROOM_BEHIND, Failure.OTHER_ORIGIN);

  /** The lobby opens on the first beat after the room has answered. */
  private static final int CONNECTING_BEAT_MILLIS = 10;

  private final OnlineApp app;
  private final Host host;
  private final Connector connector;
  private final Address address;
  private @Nullable Stay stay;

  /** What the room is being made for, until it has been; none for someone else's room. */
  private @Nullable Proposal proposal;

  private Runnable again = () -> {};
  private @Nullable Runnable insteadOfFailing;
  private boolean entered;

  Doors(OnlineApp app) {
    this.app = app;
    host = app.host;
    connector = app.connector;
    address = app.network.getAddress();
  }

  /** The room that the page is in, or is on its way into. */
  @Nullable Stay stay() {
    return stay;
  }

  boolean hasEntered() {
    return stay != null && entered;
  }

  /** Makes a room for the match that a page's parameters describe. */
  void make(Setup page) {
    Proposal.opener(host, this::make).start(page);
  }

  /** The same, in a world from a file or a link. */
  void make(Setup page, String name, byte[] bytes) {
    Proposal.opener(host, this::make).beginFetched(page, name, bytes);
  }

  /** On the site's server or the one that the page names, or with neither in this page. */
  private void make(Proposal wanted) {
    Supplier<Visit> fresh =
        connector.hasServer() ? () -> connector.onServer(Dialer.NEW_ROOM) : connector::inThisPage;
    String before = address.getRemembered();
    if (before.startsWith(ROOM)) {
      // The page has been reloaded, so it goes back to its room if that is still there.
      address.show("");
      join(before.substring(ROOM.length()));
      insteadOfFailing = () -> enter(fresh, wanted);
    } else {
      enter(fresh, wanted);
    }
  }

  void join(String room) {
    enter(() -> connector.onServer(room), null);
  }

  /**
   * @throws BadInput if the text is no invitation
   */
  void answer(String text) {
    Code code = app.network.readCode(text);
    String problem =
        text.equals(Code.USED)
            ? "used-invitation"
            : code.isReply() ? "not-an-invitation" : code.getProblem();
    if (!problem.isEmpty()) {
      throw new BadInput(Message.of("online.direct.problem." + problem));
    }
    abandon();
    app.game.showBackdrop(
        () ->
            new ReplyScreen(
                app.widgets,
                connector,
                code,
                peer -> enter(() -> connector.through(peer), null),
                this::leave));
  }

  void askForLink() {
    PasteScreen.open(
        app.widgets,
        text -> {
          String room = address.roomIn(text);
          if (room.isEmpty()) {
            answer(text);
          } else {
            join(room);
          }
        });
  }

  private void enter(Supplier<Visit> way, @Nullable Proposal wanted) {
    Visit visit = way.get();
    abandon();
    stay = new Stay(app, visit, wanted != null && wanted.atOnce());
    proposal = wanted;
    again = () -> enter(way, wanted);
    insteadOfFailing = null;
    entered = false;
    host.notices().pin(host.words().text("online.direct.connecting"));
    if (wanted != null) {
      visit.client.plan(wanted.plan());
      visit.client.sit(wanted.ownTeams());
      if (wanted.atOnce()) {
        visit.client.start(0);
      }
    }
    visit.update();
    app.beatEvery(CONNECTING_BEAT_MILLIS);
  }

  /** Call on every beat. */
  void follow() {
    Stay current = stay;
    if (current == null) {
      return;
    }
    Client client = current.visit.client;
    current.visit.update();
    Failure failure = client.failure();
    if (failure != null) {
      failed(current.visit, failure);
      return;
    }
    if (client.status() == Client.Status.CONNECTING) {
      return;
    }
    if (!entered) {
      entered = true;
      insteadOfFailing = null;
      app.beatEvery(current.visit.beatMillis());
      host.notices().unpin();
      address.show(current.visit.fragment());
      String room = client.roomId();
      again = () -> join(room);
    }

    app.network.setNeededByOthers(current.visit.room != null && client.lobby().people().size() > 1);
    current.follow();
  }

  private void failed(Visit visit, Failure failure) {
    Proposal unmet = entered ? null : proposal;
    abandon();
    if (insteadOfFailing != null) {
      insteadOfFailing.run();
      return;
    }
    boolean invited = visit.way == Visit.Way.INVITED;
    Message what =
        invited && failure == Failure.LINK_LOST
            ? Message.of("online.direct.lost")
            : failure.message();
    boolean outdated = failure == Failure.PAGE_BEHIND || failure == Failure.OTHER_BUILD;
    boolean lasting = outdated || invited || LASTING.contains(failure);
    explain(
        what,
        screen ->
            screen
                .offer(outdated, "online.trouble.update", () -> updateAndRejoin(visit))
                .offer(!lasting, "shell.menu.retry", again)
                .offer(
                    unmet != null,
                    "online.trouble.host-here",
                    () -> enter(connector::inThisPage, unmet)));
  }

  /** The link may have been pasted, and so not be in the address yet. */
  private void updateAndRejoin(Visit visit) {
    address.show(visit.fragment());
    app.network.update();
  }

  /** Shows a trouble with its own remedies, and then those that there always are. */
  void explain(Message what, UnaryOperator<TroubleScreen> remedies) {
    app.game.showBackdrop(
        () -> {
          app.stage.emit("error", host.words().text(what));
          remedies
              .apply(new TroubleScreen(app.widgets, what))
              .offer(true, "online.trouble.new-room", () -> host.load(() -> make(Setup.EMPTY)))
              .offer(true, "online.lobby.join", this::askForLink)
              .offer(true, "stackmates.menus.main", this::leave);
        });
  }

  private void abandon() {
    if (stay != null) {
      stay.visit.leave();
    }
    stay = null;
    app.beatEvery(OnlineApp.REFRESH_MILLIS);
    app.network.setNeededByOthers(false);
  }

  /** Back to the program that has no networking. */
  void leave() {
    abandon();
    address.show("");
    app.stage.setOnline(false);
  }
}
