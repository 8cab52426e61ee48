package flatshade.web.online.menus;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.online.link.Connector;
import flatshade.web.online.link.PageRoom;
import flatshade.web.online.link.Peer;
import flatshade.web.online.link.Visit;
import flatshade.web.screens.Screen;
import org.jspecify.annotations.Nullable;

/** Where the host of a room in a page hands out an invitation, and pastes the reply to it. */
final class InviteScreen {
  /** A route is found within a second or two if there is one. Browsers give up after 11 to 15. */
  private static final double PATIENCE_MILLIS = 15_000;

  private final Widgets widgets;
  private final Visit visit;
  private final PageRoom room;
  private final Connector.Reach reach;
  private final Screen screen;
  private final ShareBar share;
  private final El replyField;
  private final El status;
  private final El caveat;
  private @Nullable Peer calling;
  private double calledAt;
  private Message said = Message.NONE;

  InviteScreen(Widgets widgets, Visit visit, PageRoom room, Connector.Reach reach) {
    this.widgets = widgets;
    this.visit = visit;
    this.room = room;
    this.reach = reach;
    screen = widgets.open(Message.of("online.lobby.invite"), "invite");
    screen.text(widgets.words.text("online.direct.send-invitation")).flag("step", true);
    share =
        new ShareBar(widgets, screen, "online.direct.invitation", "online.lobby.copy").leading();
    screen.text(widgets.words.text("online.direct.paste-reply")).flag("step", true);
    El line = screen.body().div("share line wide");
    replyField = widgets.field(line, "online.direct.reply", this::typed, this::connect);
    line.button(
        "button",
        widgets.words.text("online.direct.connect"),
        () -> connect(Widgets.valueOf(replyField)));
    status = widgets.status(screen);
    caveat = screen.text("");
    widgets.button(screen, "online.direct.new-invitation", this::inviteAnother);
    widgets.button(screen, "shell.menu.back", screen::close);
    widgets.keepFresh(screen, this::refresh);
  }

  private void inviteAnother() {
    room.invite();
    calling = null;
    said = Message.NONE;
    refresh();
  }

  /** A whole code needs no button. */
  private void typed(String text) {
    if (widgets.network.readCode(text).getProblem().isEmpty()) {
      connect(text);
    }
  }

  private void connect(String text) {
    if (text.isBlank()) {
      return;
    }
    try {
      calling = room.accept(widgets.network.readCode(text), visit.client.roomId());
      calledAt = widgets.network.millis();
      said = Message.of("online.direct.connecting");
    } catch (BadInput refusal) {
      said = refusal.reason();
    }
    Widgets.setValue(replyField, "");
    refresh();
  }

  private void refresh() {
    if (calling != null && calling.isOpen()) {
      screen.close();
      return;
    }
    if (calling != null
        && (calling.isFailing() || widgets.network.millis() - calledAt > PATIENCE_MILLIS)) {
      said =
          Message.of(
              reach == Connector.Reach.ONE_NETWORK
                  ? "online.direct.no-route-here"
                  : "online.direct.no-route");
    }
    String problem = room.invitation().getProblem();
    share.show(visit.link());
    caveat.text(widgets.words.text(reach.describe(room.invitation())));
    status.text(
        widgets.words.text(
            problem.isEmpty() ? said : Message.of("online.direct.problem." + problem)));
  }
}
