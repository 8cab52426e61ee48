package flatshade.web.freescape.controls;

import flatshade.freescape.core.Hints;
import flatshade.freescape.games.driller.Driller;
import flatshade.web.freescape.play.GameView;
import flatshade.web.input.Touch;
import flatshade.web.input.TouchControl;
import java.util.List;

/** The controls on the glass. Dragging anywhere else looks around. */
final class TouchLayout {
  private final TouchControl use;
  private final TouchControl collect;
  private final TouchControl hint;
  private final List<TouchControl> classicOnly;

  TouchLayout(Touch touch, Buttons buttons) {
    touch.stick(buttons.left, buttons.right, buttons.forward, buttons.back);
    touch.tap(buttons.tap);
    touch.button(buttons.fire, "Fire");
    use = touch.button(buttons.use, "Drill");
    touch.button(buttons.lower, "Lower");
    touch.button(buttons.rise, "Rise");
    collect = touch.button(buttons.collect, "Stow");
    touch.tool(buttons.map, "Map");
    hint = touch.tool(buttons.hint, "Hint");
    classicOnly =
        List.of(
            touch.tool(buttons.lookUp, "Look up"),
            touch.tool(buttons.lookDown, "Down"),
            touch.tool(buttons.stepSize, "Step"),
            touch.tool(buttons.turnSize, "Turn"),
            touch.tool(buttons.aim, "Aim"));
  }

  void fit(GameView view) {
    boolean drills = view.simulation.title().has(Driller.DRILL);
    use.label(drills ? "Drill" : "Use");
    collect.element().show(drills);
    hint.element().show(!Hints.now(view.simulation).isEmpty());
    for (TouchControl control : classicOnly) {
      control.element().show(view.classic() != null);
    }
  }
}
