package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Lesson;
import flatshade.web.dom.El;
import flatshade.web.input.Scheme;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.controls.Steering;

/** The lesson's present step, with its key, and a way out. */
final class LessonCard {
  private final Lesson lesson;
  private final Steering steering;
  private final Hint step;
  private final String touchOrder;
  private final String touchSwitch;
  private final Messages words;

  LessonCard(El view, Messages words, Lesson lesson, Steering steering, Runnable leave) {
    this.words = words;
    this.lesson = lesson;
    this.steering = steering;
    El card = view.div("lesson");
    step = new Hint(card, "plate");
    step.line.attr("role", "status");
    El skip = view.button("skip plate", "", leave).attr("tabindex", "-1");
    skip.div("").text(words.text("stackmates.display.skip"));
    // The pause screen offers it too, for those who cannot click.
    skip.div("by-keyboard sentence").text(words.text("stackmates.display.skip-by-keyboard"));
    skip.div("by-gamepad sentence").text(words.text("stackmates.display.skip-by-gamepad"));
    touchOrder =
        words.text("stackmates.display.touch-order", steering.actions.orders.get(0).label());
    touchSwitch = words.text("stackmates.display.touch-switch");
  }

  /** A finger gives orders and switches through the HUD, which has no key caps to name. */
  private String touchText(Lesson.Step step) {
    return switch (step) {
      case ORDER -> touchOrder;
      case SWITCH -> touchSwitch;
      default -> words.text(step.text());
    };
  }

  private String fireKeys() {
    String key = steering.device.prompt(steering.actions.fire);
    boolean mouse = steering.device.scheme() == Scheme.KEYBOARD;
    return mouse
        ? words.text(
            "stackmates.display.either-key",
            steering.device.prompt(steering.actions.fireAtPointer),
            key)
        : key;
  }

  void update(String runKeys, Signposts signs) {
    PlayerActions actions = steering.actions;
    String key =
        switch (lesson.step().button) {
          case Lesson.RUN -> runKeys;
          case Controls.ACT -> steering.prompt(actions.use);
          case Controls.KICK -> steering.prompt(actions.kick);
          case Controls.FIRE -> fireKeys();
          case Controls.PICK -> steering.prompt(actions.pick);
          case Controls.ORDER -> steering.prompt(actions.orders.get(0));
          case Controls.SWITCH -> steering.prompt(actions.switchUnit);
          default -> "";
        };
    Scheme scheme = steering.device.scheme();
    step.show(
        key, scheme == Scheme.TOUCH ? touchText(lesson.step()) : words.text(lesson.step().text()));

    if (lesson.pointing()) {
      signs.beyond(lesson.x(), lesson.y(), lesson.z(), "flag", "", false);
    }
  }
}
