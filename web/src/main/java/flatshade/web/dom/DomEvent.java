package flatshade.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of key, pointer and wheel events that the shell reads. */
public interface DomEvent extends JSObject {
  @JSProperty
  HTMLElement getTarget();

  @JSProperty
  double getTimeStamp();

  @JSProperty
  String getCode();

  @JSProperty
  boolean isRepeat();

  @JSProperty
  boolean isCtrlKey();

  @JSProperty
  boolean isAltKey();

  @JSProperty
  boolean isMetaKey();

  @JSProperty
  int getPointerId();

  @JSProperty
  String getPointerType();

  @JSProperty
  int getButton();

  @JSProperty
  double getClientX();

  @JSProperty
  double getClientY();

  @JSProperty
  double getMovementX();

  @JSProperty
  double getMovementY();

  @JSProperty
  double getDeltaY();

  void preventDefault();

  void stopPropagation();
}
