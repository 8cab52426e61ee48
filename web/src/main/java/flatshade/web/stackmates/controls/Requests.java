package flatshade.web.stackmates.controls;

import flatshade.engine.play.Command;
import java.util.ArrayList;
import java.util.List;

/**
 * Orders, picks, switches and clicks that wait for a tick. A command has room for only one
 * argument, so those made together go out one after another.
 */
final class Requests {
  private final List<Command> waiting = new ArrayList<>();
  private Command sent = Command.IDLE;

  void add(int button, int argument) {
    waiting.add(Command.press(button).choosing(argument));
  }

  void clear() {
    waiting.clear();
  }

  /** This tick's button and argument. A button is let go for a tick between two presses. */
  Command next() {
    sent =
        waiting.isEmpty() || sent.has(waiting.get(0).buttons()) ? Command.IDLE : waiting.remove(0);
    return sent;
  }
}
