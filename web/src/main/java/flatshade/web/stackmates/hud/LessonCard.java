package flatshade.web.stackmates.hud;

import flatshade.stackmates.hud.Lesson;
import flatshade.stackmates.match.Controls;
import flatshade.web.dom.El;
import flatshade.web.input.Scheme;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.controls.Steering;

/** The lesson's present step, with its key, and a way out. */
final class LessonCard {
  private final Lesson lesson;
  private final Steering steering;
  private final Hint step;
  private final El skip;

  LessonCard(El view, Lesson lesson, Steering steering, Runnable leave) {
    this.lesson = lesson;
    this.steering = steering;
    El card = view.div("lesson");
    step = new Hint(card, "plate");
    step.line.attr("role", "status");
    skip = card.button("skip plate", "", leave).attr("tabindex", "-1");
  }

  /** A finger gives orders and switches through the HUD, which has no key caps to name. */
  private static String touchText(Lesson.Step step) {
    return switch (step) {
      case ORDER -> "Touch “Follow me” to give an order";
      case SWITCH -> "Touch your team-mate’s picture to switch";
      default -> step.text;
    };
  }

  private String fireKeys() {
    String key = steering.device.prompt(steering.actions.fire);
    boolean mouse = steering.device.scheme() == Scheme.KEYBOARD;
    return mouse ? steering.device.prompt(steering.actions.fireAtPointer) + " or " + key : key;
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
    step.show(key, scheme == Scheme.TOUCH ? touchText(lesson.step()) : lesson.step().text);
    skip.text(
        scheme == Scheme.TOUCH ? "Skip" : scheme == Scheme.GAMEPAD ? "Start: skip" : "Esc: skip");
    if (lesson.pointing()) {
      signs.beyond(lesson.x(), lesson.y(), lesson.z(), "flag", "", false);
    }
  }
}
