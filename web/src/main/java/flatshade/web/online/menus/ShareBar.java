package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;

/** A link or a code, with a button that copies it and one that shows it to a camera. */
final class ShareBar {
  private final Widgets widgets;
  private final El bar;
  private final El field;
  private final El copy;
  private final String copyLabel;
  private String text = "";
  private boolean leads;

  ShareBar(Widgets widgets, Screen screen, String label, String copyLabel) {
    this.widgets = widgets;
    this.copyLabel = widgets.words.text(copyLabel);
    bar = screen.body().div("share line wide");
    field =
        widgets
            .field(bar, label, typed -> {}, typed -> copy())
            .attr("readonly", "")
            .attr("tabindex", "-1");
    copy = bar.button("button", this.copyLabel, this::copy);
    bar.button("button", widgets.words.text("online.lobby.qr"), this::showQr);
    bar.show(false);
  }

  /**
   * Makes copying the screen's main action, which takes the focus once there is something to copy.
   */
  ShareBar leading() {
    leads = true;
    copy.flag("primary", true);
    return this;
  }

  /** With no text, it is hidden. */
  void show(String newText) {
    if (!newText.equals(text)) {
      boolean first = text.isEmpty();
      text = newText;
      Widgets.setValue(field, text);
      copy.text(copyLabel);
      bar.show(!text.isEmpty());
      if (leads && first && widgets.stage.isFocused()) {
        copy.focus();
      }
    }
  }

  private void copy() {
    widgets
        .host
        .sharing()
        .copy(
            field,
            () -> copy.text(widgets.words.text("online.lobby.copied")),
            Message.of("online.lobby.not-copied"));
  }

  private void showQr() {
    Screen screen = widgets.open(Message.of("online.lobby.scan"), "scan");
    QrPicture picture = QrPicture.of(text);
    El svg =
        screen
            .body()
            .svg("svg", "qr wide")
            .attr("viewBox", picture.viewBox())
            .attr("role", "img")
            .attr("aria-label", text);
    svg.svg("path", "").attr("d", picture.path());
    screen.primary(widgets.words.text("shell.menu.back"), screen::close);
  }
}
