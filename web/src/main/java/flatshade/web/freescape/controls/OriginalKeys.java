package flatshade.web.freescape.controls;

import flatshade.freescape.rules.Action;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Stage;
import java.util.List;

/** The Spectrum's own keys. They clash with WASD, so they are a choice, and cannot be rebound. */
final class OriginalKeys {
  /** The letters and digits that do one thing. */
  record Key(String letters, Action action) {}

  private static final List<Key> KEYS =
      List.of(
          new Key("O7", Action.FORWARD),
          new Key("K6", Action.BACK),
          new Key("Q5", Action.LEFT),
          new Key("W8", Action.RIGHT),
          new Key("P", Action.LOOK_UP),
          new Key("L", Action.LOOK_DOWN),
          new Key("N", Action.ROLL_RIGHT),
          new Key("M", Action.ROLL_LEFT),
          new Key("R", Action.RISE),
          new Key("F", Action.LOWER),
          new Key("A", Action.LARGER_TURN),
          new Key("Z", Action.SMALLER_TURN),
          new Key("S", Action.LARGER_STEP),
          new Key("X", Action.SMALLER_STEP),
          new Key("U", Action.U_TURN),
          new Key("B", Action.SIGHTS),
          new Key(" ", Action.AIM),
          new Key("0", Action.FIRE),
          new Key("D", Action.DRILL),
          new Key("C", Action.COLLECT),
          new Key("E", Action.USE));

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

  private static int bit(DomEvent event) {
    String code = event.getCode();
    boolean plain = code.startsWith("Key") || code.startsWith("Digit");
    char letter = code.equals("Space") ? ' ' : plain ? code.charAt(code.length() - 1) : '?';
    for (Key key : KEYS) {
      if (key.letters.indexOf(letter) >= 0 && !event.isCtrlKey() && !event.isMetaKey()) {
        return key.action.bit();
      }
    }
    return 0;
  }
}
