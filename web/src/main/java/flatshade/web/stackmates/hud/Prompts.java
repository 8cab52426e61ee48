package flatshade.web.stackmates.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.controls.Steering;
import org.jspecify.annotations.Nullable;

/** What the buttons would do now, beside the thing that they would do it to. */
final class Prompts {
  /** From a pad's centre to where its prompt leaves every slot in view, in cells. */
  private static final double PAD_FRONT = 0.9;

  /** Prompts keep out of the way for this long after a shot. */
  private static final int FIRING_TICKS = 45;

  private final Match match;
  private final Lens lens;
  private final Messages words;
  private final Steering steering;
  private final PlayerActions actions;
  private final Pin pin;
  private final Hint first;
  private final El result;
  private final Hint second;
  private final String run;
  private final String kickOpen;
  private final String otherSlot;
  private final String throwIt;
  private final String breakIt;

  Prompts(El layer, Messages words, Match match, Lens lens, Steering steering) {
    this.match = match;
    this.lens = lens;
    this.words = words;
    this.steering = steering;
    actions = steering.actions;
    El stack = layer.div("pin prompts");
    pin = new Pin(stack);
    first = new Hint(stack, "prompt plate");
    result = first.line.div("result");
    second = new Hint(stack, "prompt plate minor");
    run = words.text("stackmates.display.run");
    kickOpen = words.text("stackmates.display.kick-open");
    otherSlot = words.text("stackmates.display.other-slot");
    throwIt = words.text("stackmates.display.throw");
    breakIt = words.text("stackmates.display.break");
  }

  String runKeys() {
    return actions.runPrompt(steering.device);
  }

  void update(@Nullable Unit unit) {
    pin.element.show(unit != null && !match.ended && match.ticks - unit.firedTick > FIRING_TICKS);
    if (unit == null) {
      return;
    }
    Prompt action = match.action(unit);
    Prompt kick = match.kick(unit);
    Build making = action.verb == Verb.STACK ? action.build : null;
    result.show(making != null).text(making == null ? "" : words.text(making.recipe().title()));
    lens.find(unit.body(), 0);
    if (kick.verb == Verb.OPEN && unit.carried == null) {
      first.show(steering.prompt(actions.kick), kickOpen);
      second.show(steering.prompt(actions.use), words.text(action.verb.title()));
      findFoot(kick);
    } else if (action.verb != Verb.NONE) {
      first.show(steering.prompt(actions.use), words.text(action.verb.title()));
      showOtherChoice(unit, action.verb, kick.verb);
      findFoot(action);
    } else if (kick.verb == Verb.HIT && !unit.armed()) {
      first.show(steering.prompt(actions.kick), words.text(kick.verb.title()));
      second.hide();
      findFoot(kick);
    } else {
      first.show(runKeys(), steering.hasRun() ? "" : run);
      second.hide();
    }
    first.line.flag("minor", action.verb == Verb.PUT_DOWN || action.verb == Verb.LEAVE);
    lens.pin(pin);
  }

  private void showOtherChoice(Unit unit, Verb action, Verb kick) {
    Gun gun = unit.gun();
    boolean needy = unit.health < unit.maxHealth || (gun != null && unit.ammo * 2 < gun.ammo());
    if (action == Verb.STACK) {
      second.show(steering.prompt(actions.pick), otherSlot);
    } else if (action == Verb.PUT_DOWN) {
      second.show(steering.prompt(actions.fire), throwIt);
    } else {
      second.show(steering.prompt(actions.kick), kick == Verb.BREAK && needy ? breakIt : "");
    }
  }

  /** Under the target or the unit, whichever is lower on the screen, so that neither is covered. */
  private void findFoot(Prompt prompt) {
    if (prompt.verb != Verb.PUT_DOWN && prompt.verb != Verb.LEAVE) {
      double lowest = lens.depth();
      Pad pad = prompt.pad;
      if (pad == null) {
        lens.find(prompt.x, prompt.y, prompt.z);
      } else {
        double yaw = lens.camera.yaw();
        lens.find(pad.x - Angle.sin(yaw) * PAD_FRONT, pad.y, pad.z - Angle.cos(yaw) * PAD_FRONT);
      }
      lens.lowerTo(lowest);
    }
  }
}
