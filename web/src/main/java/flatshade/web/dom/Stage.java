package flatshade.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * One run of a game inside one element; {@code stage.js} is the other side. Every call from the
 * page into Java goes through it, so that it can show a fault and let go of everything at the end.
 */
public interface Stage extends Surface {
  /** The focusable box that holds the canvas, HUD and menus. */
  @JSProperty
  HTMLElement getRoot();

  /** The time of the current frame, in milliseconds. */
  @JSProperty
  double getNow();

  /** Whether the visitor has chosen this game, so that it may take keys and make sound. */
  @JSProperty
  boolean isChosen();

  /** Whether a game with a player may run: it is chosen, or its page has told it to. */
  @JSProperty
  boolean isAttended();

  @JSProperty
  boolean isFocused();

  /** The element's attributes: name, value, name, value. */
  @JSProperty
  JSArray<JSString> getParameters();

  @JSProperty
  Language getLanguage();

  /** Ends the run and starts another, in the language that the setting now names. */
  void changeLanguage();

  /** The files to start with, if the run began with any. */
  @JSProperty
  JSArray<Upload> getFiles();

  /** What {@link #retry} is to start with. */
  @JSProperty
  void setFiles(JSArray<Upload> files);

  /** The content that was fetched alongside the code, each file named by its path. */
  @JSProperty
  JSArray<Upload> getContent();

  void listen(JSObject target, String type, Handler<DomEvent> handler);

  /** Answers one of the stage's own signals, which {@code stage.js} lists. */
  <T extends JSObject> void on(String signal, Handler<T> handler);

  void signal(String signal);

  void fetch(String url, Handler<Upload> handler);

  /** Fetches a file under the site's {@code content} folder. */
  void fetchContent(String path, Handler<Upload> handler);

  /** The address of one of the site's files. */
  String siteUrl(String path);

  /** Asks for a file. With no handler, it is treated as a dropped one. */
  void chooseFile(@Nullable Handler<Upload> handler);

  void download(String name, String text);

  /** Keeps a file on this device, in place of any with its key. */
  void remember(
      String key, String name, Int8Array bytes, Handler<JSObject> kept, Handler<JSObject> lost);

  /** Hands over the files that are kept, the latest first. */
  void recall(Handler<JSArray<KeptFile>> handler);

  /** Asks the browser never to clear this site's storage by itself. */
  void askForLastingStorage(Handler<JSObject> refused);

  /** The letter printed on the key at a position, or nothing if that is not known. */
  String printedOn(String code);

  /** The address of the site's own page with some parameters; empty where it has no pages. */
  String linkTo(String parameters);

  /** Puts what an element shows on the clipboard, or failing that selects it. */
  void copy(HTMLElement holder, Handler<JSObject> copied, Handler<JSObject> refused);

  void toggleFullscreen();

  /** Whether the game is the whole page, with a landing page to go back to. */
  boolean canLeave();

  /** Whether the editor is testing a world in it, so that nothing is to be kept. */
  boolean isTrial();

  /** Sends an event from the element. */
  void emit(String type, String message);

  /**
   * Ends the run and shows why.
   *
   * @param mayPass whether trying again could end differently
   */
  void fail(String message, boolean mayPass);

  /** False in a page that was packed into one file. */
  boolean canGoOnline();

  /** Ends the run and starts another: in a new room, or at the title menu with no networking. */
  void setOnline(boolean online);

  /** Ends the run and starts another like it. */
  void retry();

  /** Whether there is an editor to go to. */
  boolean canEdit();

  /** Opens the editor on a copy of a world; {@code edit-copy.js} lists the kinds of source. */
  void editCopy(String kind, String source, String title, Handler<JSObject> failed);
}
