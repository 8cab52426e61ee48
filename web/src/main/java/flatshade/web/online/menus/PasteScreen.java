package flatshade.web.online.menus;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import java.util.function.Consumer;

/** Takes a friend's link or invitation, for a game in a frame, which no link can open. */
public final class PasteScreen {
  private PasteScreen() {}

  /** What follows the text may refuse it with {@code BadInput}. */
  public static void open(Widgets widgets, Consumer<String> follow) {
    Screen screen = widgets.open(Message.of("online.lobby.join"), "invite");
    screen.text(widgets.words.text("online.lobby.paste")).flag("step", true);
    El line = screen.body().div("share line wide");
    El status = widgets.status(screen);
    Consumer<String> attempt =
        text -> {
          try {
            follow.accept(text.trim());
          } catch (BadInput refusal) {
            status.text(widgets.words.text(refusal.reason()));
          }
        };
    El field = widgets.field(line, "online.lobby.link", text -> status.text(""), attempt);
    screen.primary(
        widgets.words.text("online.direct.connect"), () -> attempt.accept(Widgets.valueOf(field)));
    widgets.button(screen, "shell.menu.back", screen::close);
    screen.startAt(field);
  }
}
