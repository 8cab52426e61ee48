package flatshade.web.freescape.controls;

import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.games.castle.Gait;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Stage;
import java.util.List;

/** The Spectrum's own keys. They clash with WASD, so they are a choice, and cannot be rebound. */
final class OriginalKeys {
  /** The letters and digits that do one thing. */
  record Key(String letters, int bit) {
    Key(String letters, PlayerAction action) {
      this(letters, action.bit());
    }
  }

  private static final List<Key> KEYS =
      List.of(
          new Key("O7", PlayerAction.FORWARD),
          new Key("K6", PlayerAction.BACK),
          new Key("Q5", PlayerAction.LEFT),
          new Key("W8", PlayerAction.RIGHT),
          new Key("P", PlayerAction.LOOK_UP),
          new Key("L", PlayerAction.LOOK_DOWN),
          new Key("N", PlayerAction.ROLL_RIGHT),
          new Key("M", PlayerAction.ROLL_LEFT),
          new Key("R", PlayerAction.RISE),
          new Key("F", PlayerAction.LOWER),
          new Key("A", PlayerAction.LARGER_TURN),
          new Key("Z", PlayerAction.SMALLER_TURN),
          new Key("S", PlayerAction.LARGER_STEP),
          new Key("X", PlayerAction.SMALLER_STEP),
          new Key("U", PlayerAction.U_TURN),
          new Key("B", PlayerAction.SIGHTS),
          new Key(" ", PlayerAction.AIM),
          new Key("0", PlayerAction.FIRE),
          new Key("D", Driller.DRILL.bit()),
          new Key("C", Driller.COLLECT.bit()),
          new Key("E", PlayerAction.USE));

  private static final List<Key> CASTLE_KEYS =
      List.of(
          new Key("O7", PlayerAction.FORWARD),
          new Key("K6", PlayerAction.BACK),
          new Key("Z5", PlayerAction.LEFT),
          new Key("X8", PlayerAction.RIGHT),
          new Key("P", PlayerAction.LOOK_UP),
          new Key("L", PlayerAction.LOOK_DOWN),
          new Key("F", PlayerAction.LOOK_LEVEL),
          new Key("U", PlayerAction.U_TURN),
          new Key("C", Gait.CRAWL.verb.bit()),
          new Key("W", Gait.WALK.verb.bit()),
          new Key("R", Gait.RUN.verb.bit()),
          new Key("B", PlayerAction.SIGHTS),
          new Key(" ", PlayerAction.AIM),
          new Key("0", PlayerAction.FIRE),
          new Key("A", PlayerAction.USE));

  private List<Key> keys = KEYS;
  private int held;
  private int tapped;
  private Runnable information = () -> {};

  OriginalKeys(Stage stage) {
    stage.listen(
        stage.getRoot(),
        "keydown",
        event -> {
          held |= bit(event);
          tapped |= bit(event);
          if (event.getCode().equals("KeyI") && !event.isRepeat()) {
            information.run();
          }
        });
    stage.listen(stage.getRoot(), "keyup", event -> held &= ~bit(event));
    stage.listen(stage.getRoot(), "focusout", event -> forget());
  }

  void fit(Simulation simulation) {
    keys = GaitButtons.apply(simulation) ? CASTLE_KEYS : KEYS;
  }

  /** The I key showed the information screen, which is the map here. */
  void onInformation(Runnable action) {
    information = action;
  }

  /** The buttons that are down, or have been since the last call. */
  int take() {
    int buttons = held | tapped;
    tapped = 0;
    return buttons;
  }

  void forget() {
    held = 0;
    tapped = 0;
  }

  private int bit(DomEvent event) {
    String code = event.getCode();
    boolean plain = code.startsWith("Key") || code.startsWith("Digit");
    char letter = code.equals("Space") ? ' ' : plain ? code.charAt(code.length() - 1) : '?';
    for (Key key : keys) {
      if (key.letters.indexOf(letter) >= 0 && !event.isCtrlKey() && !event.isMetaKey()) {
        return key.bit;
      }
    }
    return 0;
  }
}
