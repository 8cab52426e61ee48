package flatshade.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * One run of a game inside one element; {@code stage.js} is the other side. Every call from the
 * page into Java goes through it, so that it can show a fault and let go of everything at the end.
 */
public interface Stage extends JSObject {
  /** The focusable box that holds the canvas, HUD and menus. */
  @JSProperty
  HTMLElement getRoot();

  @JSProperty
  HTMLCanvasElement getCanvas();

  /** The box's size in CSS pixels. */
  @JSProperty
  double getWidth();

  @JSProperty
  double getHeight();

  @JSProperty
  double getPixelRatio();

  /** The time of the current frame, in milliseconds. */
  @JSProperty
  double getNow();

  /** Whether the visitor has chosen this game, so that it may take keys and make sound. */
  @JSProperty
  boolean isChosen();

  @JSProperty
  boolean isFocused();

  /** The element's attributes: name, value, name, value. */
  @JSProperty
  JSArray<JSString> getParameters();

  /** The file to start with, if the run began with one. */
  @JSProperty
  @Nullable Upload getFirstFile();

  void listen(JSObject target, String type, Handler<DomEvent> handler);

  /** Answers one of the stage's own signals, which {@code stage.js} lists. */
  <T extends JSObject> void on(String signal, Handler<T> handler);

  void signal(String signal);

  void fetch(String url, Handler<Upload> handler);

  /** Asks for a file. With no handler, it is treated as a dropped one. */
  void chooseFile(@Nullable Handler<Upload> handler);

  void download(String name, String text);

  /** Keeps one file on this device. The handler is told of any problem. */
  void remember(String name, Int8Array bytes, Handler<Upload> handler);

  void recall(Handler<Upload> handler);

  /** The letter printed on the key at a position, or nothing if that is not known. */
  String printedOn(String code);

  void toggleFullscreen();

  /** Whether the game is the whole page, with a landing page to go back to. */
  boolean canLeave();

  /** Sends an event from the element. */
  void emit(String type, String message);

  /** Ends the run and shows why. */
  void fail(String message);
}
