package flatshade.web.online.match;

import flatshade.engine.messages.Message;
import flatshade.net.Limits;
import flatshade.net.Signal;
import flatshade.web.input.Action;
import flatshade.web.input.Controls;
import flatshade.web.input.PadControl;
import java.util.List;

/** The controls for what a player can tell the others. There is no free chat. */
public final class Gestures {
  /** A gesture is a ping, or one more than an emote's place in the list. */
  static final int PING = 0;

  static final List<String> EMOTES = List.of("hello", "nice", "help", "oops", "good-game");

  private static final int KINDS_A_SEAT = Signal.KINDS / Limits.SEATS;

  final Action ping;
  final Action emote;

  public Gestures(Controls controls) {
    ping =
        controls
            .action("ping", Message.of("online.match.action.ping"))
            .keys("KeyX", "Mouse1")
            .shared("KeyX", "KeyM")
            .pad(PadControl.R3);
    emote =
        controls
            .action("emote", Message.of("online.match.action.emote"))
            .keys("KeyZ")
            .shared("KeyZ", "KeyP")
            .pad(PadControl.L3);
    controls.touch().tool(ping, controls.words().text("online.match.touch.ping"));
    controls.touch().tool(emote, controls.words().text("online.match.touch.emote"));
  }

  public List<Action> actions() {
    return List.of(ping, emote);
  }

  /** A signal's kind says which of a page's seats made which gesture. */
  static int kind(int seat, int gesture) {
    return seat * KINDS_A_SEAT + gesture;
  }

  static int seatOf(Signal signal) {
    return signal.kind() / KINDS_A_SEAT;
  }

  static int gestureOf(Signal signal) {
    return signal.kind() % KINDS_A_SEAT;
  }

  /** Nothing, for a gesture that this build does not have. */
  static Message emote(int gesture) {
    return gesture > PING && gesture <= EMOTES.size()
        ? Message.of("online.match.emote." + EMOTES.get(gesture - 1))
        : Message.NONE;
  }
}
