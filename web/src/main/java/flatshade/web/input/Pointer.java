package flatshade.web.input;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Stage;
import flatshade.web.storage.Settings;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The mouse or a finger on the picture: where it points, and how far it has turned the view. */
public final class Pointer {
  private final Stage stage;
  private final Controls controls;
  private final Settings settings;
  private final MouseJumps jumps = new MouseJumps(this::turn);
  private double x = 0.5;
  private double y = 0.5;
  private int moves;
  private double turnX;
  private double turnY;
  private boolean dragging;
  private boolean wanted;
  private boolean locked;
  private boolean refused;

  Pointer(Stage stage, Controls controls, Settings settings) {
    this.stage = stage;
    this.controls = controls;
    this.settings = settings;
    HTMLDocument document = HTMLDocument.current();
    stage.listen(stage.getRoot(), "pointermove", this::moved);
    stage.listen(stage.getCanvas(), "mousedown", this::pressed);
    stage.listen(Window.current(), "mouseup", this::released);
    stage.listen(stage.getCanvas(), "wheel", this::wheeled);
    stage.listen(stage.getRoot(), "contextmenu", DomEvent::preventDefault);
    stage.listen(document, "pointerlockchange", event -> lockChanged());
    stage.listen(document, "pointerlockerror", event -> refused = true);
  }

  /** From 0 at the picture's left edge to 1 at its right, at any pixel ratio. */
  public double x() {
    return x;
  }

  /** From 0 at the top to 1 at the bottom. */
  public double y() {
    return y;
  }

  /** Grows whenever the pointer moves, so that a game can tell whether it is in use. */
  public int moves() {
    return moves;
  }

  /** Pixels turned to the right since the last call, after the player's sensitivity. */
  public double takeTurnX() {
    double turn = turnX * settings.sensitivity.share();
    turnX = 0;
    return turn;
  }

  /** Pixels turned downwards since the last call, after sensitivity and inversion. */
  public double takeTurnY() {
    double turn = turnY * settings.sensitivity.share();
    turnY = 0;
    return settings.invertLook.on() ? -turn : turn;
  }

  /** Whether a click captures the mouse for looking. Where that is refused, dragging looks. */
  public void wantLock(boolean want) {
    wanted = want;
    if (!want) {
      unlock();
    }
  }

  public boolean locked() {
    return locked;
  }

  /** Asks for the mouse, if the game wants it. */
  void lock() {
    if (wanted && !locked && !requestLock(stage.getCanvas())) {
      refused = true;
    }
  }

  void unlock() {
    dragging = false;
    turnX = 0;
    turnY = 0;
    if (locked) {
      locked = false;
      HTMLDocument.current().exitPointerLock();
    }
  }

  void pointAt(DomEvent event) {
    x = shareAcross(stage.getCanvas(), event);
    y = shareDown(stage.getCanvas(), event);
    moves++;
  }

  void turn(double right, double down) {
    turnX += right;
    turnY += down;
  }

  private void moved(DomEvent event) {
    if (Touch.isOnGlass(event) || controls.inMenu()) {
      return;
    }
    if (!locked) {
      pointAt(event);
    }
    if (locked || dragging) {
      jumps.moved(event.getMovementX(), event.getMovementY(), longestReport(event));
    }
  }

  private void pressed(DomEvent event) {
    if (controls.inMenu()) {
      return;
    }
    boolean onlyCaptures = wanted && !locked && !refused;
    dragging = true;
    lock();
    if (!onlyCaptures) {
      controls.keyDown("Mouse" + event.getButton(), false, event.getTimeStamp());
    }
  }

  private void released(DomEvent event) {
    dragging = false;
    controls.keyUp("Mouse" + event.getButton(), event.getTimeStamp());
  }

  private void wheeled(DomEvent event) {
    String control = event.getDeltaY() < 0 ? "WheelUp" : "WheelDown";
    if (stage.isFocused()
        && !event.isCtrlKey()
        && controls.keyDown(control, false, event.getTimeStamp())) {
      controls.keyUp(control, event.getTimeStamp());
      event.preventDefault();
    }
  }

  private void lockChanged() {
    boolean was = locked;
    locked = holdsLock(stage.getCanvas());
    jumps.forget();
    refused &= !locked;
    if (locked && (controls.inMenu() || !wanted)) {
      unlock();
    } else if (was && !locked) {
      controls.lockLost();
    }
  }

  @JSBody(
      params = "canvas",
      script =
          """
      try {
        Promise.resolve(canvas.requestPointerLock()).then(null, function() {
          document.dispatchEvent(new Event('pointerlockerror'));
        });
        return true;
      } catch (e) {
        return false;
      }""")
  private static native boolean requestLock(HTMLElement canvas);

  @JSBody(
      params = "event",
      script =
          """
      var reports = event.getCoalescedEvents ? event.getCoalescedEvents() : [];
      return (reports.length ? reports : [event]).reduce(function(longest, report) {
        return Math.max(longest, Math.abs(report.movementX) + Math.abs(report.movementY));
      }, 0);""")
  private static native double longestReport(DomEvent event);

  @JSBody(params = "canvas", script = "return canvas.getRootNode().pointerLockElement === canvas;")
  private static native boolean holdsLock(HTMLElement canvas);

  @JSBody(
      params = {"canvas", "event"},
      script =
          "var box = canvas.getBoundingClientRect(); return (event.clientX - box.left) / box.width;")
  private static native double shareAcross(HTMLElement canvas, DomEvent event);

  @JSBody(
      params = {"canvas", "event"},
      script =
          "var box = canvas.getBoundingClientRect(); return (event.clientY - box.top) / box.height;")
  private static native double shareDown(HTMLElement canvas, DomEvent event);
}
