package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.speech.Chatter;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;

/** The latest remark, over whoever made it. It lies under every other part of the HUD. */
final class SpeechBubble {
  /** It clears a health bar, and the arrow over the player. In cells. */
  private static final double CLEARANCE = 0.55;

  private final Messages words;
  private final Lens lens;
  private final Chatter chatter;
  private final Pin pin;
  private Message shown = Message.NONE;

  SpeechBubble(El layer, Messages words, Lens lens, Chatter chatter) {
    this.words = words;
    this.lens = lens;
    this.chatter = chatter;
    pin = new Pin(layer.div("pin speech"));
  }

  @SuppressWarnings("ReferenceEquality") // Each remark is a new message, and this runs every frame.
  void update() {
    Unit unit = chatter.talker();
    boolean inView =
        unit != null
            && lens.find(
                unit.body(),
                Readings.height(unit.body())
                    + HealthBars.HEADROOM
                    + CLEARANCE
                    + unit.cratesCarried());
    pin.element.show(inView);
    if (unit != null && inView) {
      if (shown != chatter.words()) {
        shown = chatter.words();
        pin.element.text(words.text(shown));
        Icon.tint(pin.element, unit.team);
      }
      lens.pin(pin);
      pin.keepInView(true);
    }
  }
}
