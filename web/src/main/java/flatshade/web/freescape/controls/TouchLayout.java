package flatshade.web.freescape.controls;

import flatshade.engine.messages.Messages;
import flatshade.freescape.core.Hints;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Touch;
import flatshade.web.input.TouchControl;
import java.util.List;

/** The controls on the glass. Dragging anywhere else looks around. */
final class TouchLayout {
  private final Messages words;
  private final TouchControl fire;
  private final TouchControl use;
  private final TouchControl lower;
  private final TouchControl rise;
  private final TouchControl collect;
  private final TouchControl hint;
  private final List<TouchControl> classicOnly;
  private final List<TouchControl> sizes;

  TouchLayout(Touch touch, Buttons buttons, Messages words) {
    this.words = words;
    touch.stick(buttons.left, buttons.right, buttons.forward, buttons.back);
    touch.tap(buttons.tap);
    fire = touch.button(buttons.fire, label("fire"));
    use = touch.button(buttons.use, label("drill"));
    lower = touch.button(buttons.lower, label("lower"));
    rise = touch.button(buttons.rise, label("rise"));
    collect = touch.button(buttons.collect, label("collect"));
    touch.tool(buttons.map, label("map"));
    hint = touch.tool(buttons.hint, label("hint"));
    classicOnly =
        List.of(
            touch.tool(buttons.lookUp, label("look-up")),
            touch.tool(buttons.lookDown, label("look-down")),
            touch.tool(buttons.stepSize, label("step-size")),
            touch.tool(buttons.turnSize, label("turn-size")),
            touch.tool(buttons.aim, label("aim")));
    sizes = classicOnly.subList(2, 4);
  }

  void fit(GameView view) {
    boolean drills = view.simulation.title().has(Driller.DRILL);
    boolean gaits = GaitButtons.apply(view.simulation);
    fire.label(label(view.simulation.title().throwsRocks() ? "throw" : "fire"));
    lower.label(label(gaits ? "slower" : "lower"));
    rise.label(label(gaits ? "faster" : "rise"));
    use.label(label(drills ? "drill" : view.simulation.title().useName()));
    collect.element().show(drills);
    hint.element().show(!Hints.now(view.simulation).isEmpty());
    for (TouchControl control : classicOnly) {
      control.element().show(view.classic() != null && !(gaits && sizes.contains(control)));
    }
  }

  private String label(String name) {
    return words.text("freescape.display.touch." + name);
  }
}
