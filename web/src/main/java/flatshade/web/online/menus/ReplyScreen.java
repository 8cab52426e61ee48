package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.online.link.Code;
import flatshade.web.online.link.Connector;
import flatshade.web.online.link.Peer;
import flatshade.web.screens.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Where someone who was invited to a room in a page gets the reply to send back, and waits. */
public final class ReplyScreen {
  /** The host may paste an earlier reply than the latest, so some are kept open. */
  private static final int MOST_REPLIES = 4;

  /** Nothing tells a guest that the host has tried and failed, so advice comes after this long. */
  private static final double PATIENCE_MILLIS = 30_000;

  private final Widgets widgets;
  private final Connector connector;
  private final Code invitation;
  private final Consumer<Peer> connected;
  private final List<Peer> replies = new ArrayList<>();
  private final Screen screen;
  private final ShareBar share;
  private final El status;
  private final El caveat;
  private double repliedAt;

  public ReplyScreen(
      Widgets widgets,
      Connector connector,
      Code invitation,
      Consumer<Peer> connected,
      Runnable giveUp) {
    this.widgets = widgets;
    this.connector = connector;
    this.invitation = invitation;
    this.connected = connected;
    screen = widgets.open(Message.of("online.direct.invited"), "invite").onBack(() -> {});
    screen.text(widgets.words.text("online.direct.send-reply")).flag("step", true);
    share =
        new ShareBar(widgets, screen, "online.direct.reply", "online.direct.copy-reply").leading();
    status = widgets.status(screen);
    caveat = screen.text("");
    widgets.button(screen, "online.direct.new-reply", this::reply);
    widgets.button(screen, "stackmates.menus.main", giveUp);
    reply();
    widgets.keepFresh(screen, this::refresh);
  }

  private void reply() {
    if (replies.size() == MOST_REPLIES) {
      replies.remove(0).close();
    }
    Peer peer = connector.peer();
    replies.add(peer);
    peer.listen(none -> opened(peer), bytes -> {}, none -> {});
    peer.reply(invitation);
    repliedAt = widgets.network.millis();
  }

  private void opened(Peer peer) {
    replies.remove(peer);
    replies.forEach(Peer::close);
    screen.close();
    connected.accept(peer);
  }

  private void refresh() {
    Peer latest = replies.get(replies.size() - 1);
    String problem = latest.getProblem();
    share.show(problem.isEmpty() ? latest.getCode() : "");
    caveat.text(widgets.words.text(connector.reach().describe(latest)));
    String waiting =
        widgets.network.millis() - repliedAt > PATIENCE_MILLIS
            ? "online.direct.still-waiting"
            : "online.direct.waiting";
    status.text(
        widgets.words.text(problem.isEmpty() ? waiting : "online.direct.problem." + problem));
  }
}
