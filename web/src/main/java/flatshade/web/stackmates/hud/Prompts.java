package flatshade.web.stackmates.hud;

import flatshade.engine.math.Angle;
import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Preview;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.state.Fixture;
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

  /** In cells a second. */
  private static final double STANDING_SPEED = 0.5;

  private final Match match;
  private final Lens lens;
  private final Messages words;
  private final Steering steering;
  private final PlayerActions actions;
  private final Pin pin;
  private final Hint first;
  private final El result;
  private final Note note;
  private final Hint second;
  private final Hint third;
  private final String otherStack;
  private final String dropOne;
  private final String changeSeats;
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
    El others = stack.div("choices line");
    note = new Note(others, "plate");
    second = new Hint(others, "prompt plate minor");
    // A touch screen has no button for it, and so the prompt is one.
    third = new Hint(others, "prompt plate minor touchable");
    third.line.onClick(() -> steering.request(Controls.DROP, 0));
    otherStack = words.text("stackmates.display.other-stack");
    dropOne = words.text("stackmates.display.drop-one");
    changeSeats = words.text("stackmates.display.change-seats");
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
    boolean opening = kick.verb == Verb.OPEN && unit.carried == null;
    // A tower could be built on anywhere, so its choices wait until its carrier stops.
    boolean planning = action.verb == Verb.BUILD && action.target == unit;
    boolean passing = planning && unit.speed() > STANDING_SPEED;
    Preview preview = opening ? Preview.NONE : Preview.of(unit, action);
    String name = words.text(preview.name());
    result.show(!name.isEmpty()).flag("made", !isLifting(action.verb)).text(name);
    note.show(preview.ingredient(), passing ? "" : words.text(preview.note()));
    third.show(steering.prompt(actions.drop), planning && !passing ? dropOne : "");
    lens.find(unit.body(), 0);
    if (opening) {
      first.show(steering.prompt(actions.kick), kickOpen);
      second.show(steering.prompt(actions.use), words.text(action.verb.title()));
      findFoot(kick);
    } else if (planning) {
      first.show(steering.prompt(actions.use), words.text(action.verb.title()));
      second.show(steering.prompt(actions.pick), passing ? "" : otherStack);
    } else if (action.verb != Verb.NONE) {
      first.show(steering.prompt(actions.use), words.text(action.verb.title()));
      showOtherChoice(unit, action.verb, kick.verb);
      findFoot(action);
    } else if (isWorthAKick(unit, kick)) {
      first.show(steering.prompt(actions.kick), words.text(kick.verb.title()));
      second.hide();
      findFoot(kick);
    } else {
      first.show(runKeys(), steering.hasRun() ? "" : run);
      second.hide();
    }
    first.line.flag("minor", passing || action.verb == Verb.PUT_DOWN || action.verb == Verb.LEAVE);
    lens.pin(pin);
  }

  private static boolean isLifting(Verb verb) {
    return verb == Verb.LIFT || verb == Verb.PILE_ON || verb == Verb.STEAL;
  }

  /** Nobody is invited to kick what explodes. */
  private static boolean isWorthAKick(Unit unit, Prompt kick) {
    return kick.target instanceof Fixture fixture
        ? fixture.kind.blast() == 0
        : kick.verb == Verb.SHUNT || (kick.verb == Verb.HIT && !unit.armed());
  }

  private void showOtherChoice(Unit unit, Verb action, Verb kick) {
    Gun gun = unit.gun();
    boolean needy = unit.health < unit.maxHealth || (gun != null && unit.ammo * 2 < gun.ammo());
    if (action == Verb.STACK) {
      second.show(steering.prompt(actions.pick), otherSlot);
    } else if (action == Verb.PUT_DOWN || action == Verb.PILE_ON) {
      second.show(steering.prompt(actions.fire), throwIt);
    } else if (unit.vehicle != null && unit.vehicle.gunner != null) {
      second.show(steering.prompt(actions.pick), changeSeats);
    } else if (kick == Verb.SHUNT) {
      second.show(steering.prompt(actions.kick), words.text(kick.title()));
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
