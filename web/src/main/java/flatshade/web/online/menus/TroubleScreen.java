package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.web.screens.Screen;

/** Says why there is no room to be in, and offers what might help. The first offer stands out. */
public final class TroubleScreen {
  private final Widgets widgets;
  private final Screen screen;
  private boolean offered;

  public TroubleScreen(Widgets widgets, Message what) {
    this.widgets = widgets;
    screen = widgets.open(Message.of("shell.menu.failed"), "trouble").onBack(() -> {});
    screen.text(widgets.words.text(what)).attr("role", "alert");
  }

  /** Adds small print, for whoever looks into it. */
  TroubleScreen detail(Message detail) {
    screen.text(widgets.words.text(detail)).flag("detail", true);
    return this;
  }

  /** Adds a button, if it could help. */
  public TroubleScreen offer(boolean helps, String label, Runnable action) {
    if (helps && offered) {
      widgets.button(screen, label, action);
    } else if (helps) {
      screen.primary(widgets.words.text(label), action);
      offered = true;
    }
    return this;
  }
}
