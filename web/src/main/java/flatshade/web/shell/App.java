package flatshade.web.shell;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.web.dom.PlainObject;
import flatshade.web.screens.Screen;
import java.util.List;

/**
 * A game as the {@link Host} sees it. Any method may throw {@code BadInput}: its message is shown,
 * and whatever was playing goes on. {@link #start} and {@link #open} run within {@link Host#load}.
 */
public interface App {
  /** Begins from the page's parameters, and sooner or later calls {@link Host#play}. */
  void start(Setup setup);

  /**
   * Plays a file that was dropped or chosen. It is called instead of {@link #start} if the run
   * began with one.
   *
   * @param edit whether this is a newer copy of the file in play, so the player keeps their place
   */
  void open(String name, byte[] bytes, boolean edit);

  /** As {@link #open}, for the text of a link, which goes straight into play. */
  default void openLink(String name, byte[] bytes) {
    open(name, bytes, false);
  }

  /** The game's own parameters, and which of them counted. Asked once the run has begun. */
  List<Parameter> parameters(Setup page);

  /** Whether someone has a part in the game in play, so that it must not run without them. */
  boolean hasPlayer();

  /** Called when the page is hidden or the run ends, since the player may never come back. */
  default void keepProgress() {}

  /** The next tick's commands, from the controls. Not called while a replay plays. */
  List<Command> commands();

  /** Called after each tick, to pick up its events. */
  default void ticked() {}

  /** Called once when the game in play has ended. It is ticked no further. */
  default void ended() {}

  /**
   * Draws a frame. While the game is paused, this is called only when the picture needs it.
   *
   * @param seconds game time since the last frame; 0 while paused
   * @param blend how far the frame lies between the last two ticks
   */
  void draw(double seconds, double blend);

  /** Makes every GL object again, after the context was lost. */
  void graphicsRestored();

  /** Adds {@code player}, and anything else of the game's own, to the element's {@code state()}. */
  void describe(PlainObject state);

  default Message pauseTitle() {
    return Message.of("shell.menu.paused");
  }

  /** Adds the game's own buttons to the pause screen, after Resume. */
  default void fillPauseScreen(Screen screen) {}
}
