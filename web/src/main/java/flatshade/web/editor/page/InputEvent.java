package flatshade.web.editor.page;

import flatshade.web.dom.DomEvent;
import org.teavm.jso.JSProperty;

/** The parts of key, pointer and wheel events that only the editor reads. */
public interface InputEvent extends DomEvent {
  @JSProperty
  String getKey();

  @JSProperty
  boolean isShiftKey();

  @JSProperty
  int getDeltaMode();
}
