package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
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

  private final Widgets widgets;
  private final Connector connector;
  private final Code invitation;
  private final Consumer<Peer> connected;
  private final List<Peer> replies = new ArrayList<>();
  private final Screen screen;
  private final ShareBar share;
  private final El status;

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
    share = new ShareBar(widgets, screen, "online.direct.reply", "online.direct.copy-reply");
    status = widgets.status(screen);
    screen.text(widgets.words.text("online.direct.reach." + Ids.of(connector.reach())));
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
    String waiting = latest.isFailing() ? "online.direct.still-waiting" : "online.direct.waiting";
    status.text(
        widgets.words.text(problem.isEmpty() ? waiting : "online.direct.problem." + problem));
  }
}
