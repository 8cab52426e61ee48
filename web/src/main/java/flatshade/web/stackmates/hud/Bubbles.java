package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.hud.Result;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Offer;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import flatshade.web.stackmates.controls.Steering;
import org.jspecify.annotations.Nullable;

/** What each build in view would give. One bubble on a pad is spelt out, and the rest are icons. */
final class Bubbles {
  /** Within this many cells of a pad, its bubble is spelt out. */
  private static final double READING_RANGE = 11;

  private static final double PICKING_RANGE = 4;

  /** A bubble waits for its crates to finish merging. */
  private static final int MERGE_TICKS = 12;

  private static final String ABOVE = "above";

  private final Match match;
  private final Lens lens;
  private final @Nullable Steering steering;
  private final Pool<Bubble> bubbles;

  Bubbles(El layer, Messages words, Match match, Lens lens, @Nullable Steering steering) {
    this.match = match;
    this.lens = lens;
    this.steering = steering;
    bubbles = new Pool<>(layer, "pin bubble line", line -> new Bubble(line, words));
  }

  void update(@Nullable Unit unit) {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (pad.slots() != 0
          && lens.find(pad.x, pad.y + 2, pad.z)
          && match.ticks - pad.changedTick > MERGE_TICKS) {
        show(pad, unit);
      }
    }
    bubbles.finish();
  }

  private void show(Pad pad, @Nullable Unit unit) {
    if (unit != null && unit.carried != null && match.action(unit).pad == pad) {
      // It would hide the snapped crate, whose prompt says what comes next.
      return;
    }
    double distance = unit == null ? READING_RANGE : unit.distanceTo(pad.x, pad.z);

    Unit user = unit == null ? pad.lastHandler : unit;
    Team team =
        unit == null && pad.team != null ? pad.team : user == null ? match.teams.get(0) : user.team;
    boolean near = distance < PICKING_RANGE;
    Build inReach = unit != null && near ? match.kick(unit).build : null;
    String side = unit != null && near ? sideAwayFrom(unit, pad) : ABOVE;
    for (int i = 0; i < pad.builds().size(); i++) {
      Build build = pad.builds().get(i);
      boolean spelt =
          distance < READING_RANGE && (inReach == null ? i == 0 : inReach.equals(build));
      if (findTop(pad, build)) {
        Bubble bubble = bubbles.next();
        String pickKey = steering != null && near ? steering.prompt(steering.actions.pick) : "";
        bubble.show(match.offer(pad, build, team), pickKey);
        bubble.showRipeness(match, pad, build);
        bubble
            .line
            .flag("near", near)
            .flag("small", !spelt)
            .attr("data-side", spelt ? side : ABOVE);
        Icon.tint(bubble.line, team);
        lens.pin(bubble.pin);
        bubble.pin.keepInView(spelt);
      }
    }
  }

  /** A bubble above the pad would cover a unit that stands behind it. */
  private String sideAwayFrom(Unit unit, Pad pad) {
    lens.find(pad.x, pad.y, pad.z);
    double across = lens.across();
    double depth = lens.depth();
    lens.find(unit, 0);
    return lens.depth() > depth ? ABOVE : lens.across() > across ? "left" : "right";
  }

  private boolean findTop(Pad pad, Build build) {
    double x = 0;
    double y = 0;
    double z = 0;
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(build.slots(), slot)) {
        x += pad.slotX(slot);
        y = pad.slotY(slot);
        z += pad.slotZ(slot);
      }
    }
    int crates = build.recipe().crates();
    return lens.find(x / crates, y + 1.5, z / crates);
  }

  private static final class Bubble {
    final El line;
    final Pin pin;
    private final Icon icon;
    private final El name;
    private final El state;
    private final Note above;
    private final Note below;
    private final El beats;
    private final El ripening;
    private final El countdown;
    private final El ripeness;
    private final Hint pick;
    private final Messages words;
    private final String ready;
    private final String change;

    Bubble(El line, Messages words) {
      this.line = line;
      this.words = words;
      ready = words.text("stackmates.display.ready");
      change = words.text("stackmates.display.change");
      pin = new Pin(line);
      icon = new Icon(line, "");
      El text = line.div("");
      name = text.div("name");
      state = text.div("state");
      above = new Note(text, "");
      below = new Note(text, "");
      beats = text.div("beats sentence");
      ripening = text.div("ripening line");
      ripeness = ripening.div("meter");
      countdown = ripening.div("");
      pick = new Hint(line, "change");
    }

    void show(Offer offer, String pickKey) {
      Result result = Result.of(offer);
      UnitClass unitClass = offer.unitClass;
      String role = offer.weapon == null ? words.text(offer.result.role()) : ready;
      if (unitClass != null) {
        icon.draw(unitClass);
      } else if (offer.vehicle != null) {
        icon.draw(offer.vehicle.look().icon().text());
      } else if (offer.weapon != null) {
        icon.draw(offer.weapon.icon().text());
      }
      icon.svg.flag("head", unitClass != null);
      name.text(
          offer.isSuper
              ? words.text("stackmates.display.super", result.title())
              : words.text(result.title()));
      String use = offer.upgrades == null ? role : words.text("stackmates.display.upgrade", role);
      state.text(offer.usable() ? use : words.text(offer.refusal));
      line.flag("refused", !offer.usable()).flag("super", offer.isSuper);

      pick.show(pickKey, offer.pickable && !pickKey.isEmpty() ? change : "");
      above.show(offer.mix.top(), words.text(result.above()));
      below.show(offer.mix.bottom(), words.text(result.below()));
      beats.text(words.text(result.beats()));
    }

    void showRipeness(Match match, Pad pad, Build build) {
      int seconds = Readings.secondsToRipen(match, pad, build);
      ripening.show(seconds > 0);
      if (seconds > 0) {
        ripeness.variable("--fill", (int) (match.ripeness(pad, build) * 100));
        countdown.text(words.text("stackmates.display.ripens", seconds));
      }
    }
  }
}
