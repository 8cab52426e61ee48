package flatshade.web.editor.view.picture;

import flatshade.web.editor.view.hand.Modeller;
import flatshade.web.editor.view.hand.Workbench;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** One game's worlds, on a canvas of its own. */
public interface Picture extends Modeller {
  HTMLCanvasElement canvas();

  /** Draws the bench as it is, unless that is what the canvas holds already. */
  void draw(Workbench bench);

  /** Does what was put off for speed, once nothing is happening. */
  default void idle() {}
}
