package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.sound.Speaker;
import flatshade.web.audio.Audio;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import flatshade.web.gl.Graphics;
import flatshade.web.input.Bindings;
import flatshade.web.input.Controls;
import flatshade.web.screens.Notices;
import flatshade.web.screens.Screens;
import flatshade.web.storage.LocalShelf;
import flatshade.web.storage.Settings;
import flatshade.web.storage.Store;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/**
 * Everything that the page gives a game. An entry class hands over to it:
 *
 * <pre>
 * &#64;JSExport
 * public static void start(Stage stage) {
 *   Host.run(stage, ChessApp::new);
 * }
 * </pre>
 */
public final class Host {
  private static final int FASTEST = 1000;

  private final Stage stage;
  private final El root;
  private final El hud;
  private final Graphics graphics;
  private final Notices notices;
  private final Store store;
  private final Settings settings;
  private final Screens screens;
  private final Bindings bindings;
  private final Controls controls;
  private final Audio audio;
  private final Uploads files;
  private final Director director;
  private Setup setup = Setup.EMPTY;
  private @Nullable App app;

  private Host(Stage stage) {
    this.stage = stage;
    root = new El(stage.getRoot());
    hud = root.div("hud");
    graphics = new Graphics(stage);
    screens = new Screens(stage, root);
    notices = new Notices(root);
    store = new Store(new LocalShelf(), notices::show);
    settings = new Settings(store, prefersReducedMotion());
    JSArray<JSString> parameters = stage.getParameters();
    for (int i = 0; i < parameters.getLength(); i += 2) {
      setup = setup.with(parameters.get(i).stringValue(), parameters.get(i + 1).stringValue());
    }
    bindings = new Bindings(store, setup.text("game", ""));
    controls = new Controls(stage, root, screens, settings, bindings, this::pause);
    audio = new Audio(stage, settings);
    files = new Uploads(stage, notices, this::attempt);
    director = new Director(this, stage);
    root.button("pause-button", "", this::pause).attr("aria-label", "Pause").attr("tabindex", "-1");
  }

  /**
   * Runs a game on a stage. The factory should only set things up; {@link App#start} comes next.
   */
  public static void run(Stage stage, Function<Host, App> factory) {
    Host host = new Host(stage);
    host.attempt(() -> host.begin(factory));
  }

  /** The page's parameters; while a replay plays, the replay's own instead. */
  public Setup setup() {
    return setup;
  }

  /** Starts ticking a game, in place of any other, and closes every menu. */
  public void play(Game game) {
    director.play(game);
  }

  /** Opens the pause screen, unless a menu is open already. */
  public void pause() {
    if (app != null && !screens.any()) {
      PauseScreen.open(this, stage, app);
    }
  }

  public boolean paused() {
    return screens.pausing();
  }

  public void openSettings() {
    new SettingsScreen(this, stage, bindings).open();
  }

  /** Asks for a frame while the game is paused. Any key or click does so too. */
  public void redraw() {
    director.redraw();
  }

  /** Whether there is a landing page for {@link #leave} to go back to. */
  public boolean canLeave() {
    return stage.canLeave();
  }

  public void leave() {
    stage.emit("leave", "");
  }

  /** The player's language. */
  public Messages words() {
    return Messages.ENGLISH;
  }

  public Graphics graphics() {
    return graphics;
  }

  /** The layer over the picture. It lets clicks through, except on buttons. */
  public El hud() {
    return hud;
  }

  public Screens screens() {
    return screens;
  }

  public Notices notices() {
    return notices;
  }

  public Controls controls() {
    return controls;
  }

  public Speaker speaker() {
    return audio;
  }

  public Store store() {
    return store;
  }

  public Settings settings() {
    return settings;
  }

  public Uploads files() {
    return files;
  }

  /** Runs something that reads a user's input. A refusal is shown, and any game in play goes on. */
  public void attempt(Runnable action) {
    try {
      action.run();
    } catch (BadInput refusal) {
      String message = words().text(refusal.reason());
      if (!director.hasSomethingToShow()) {
        stage.fail(message);
      } else {
        notices.pin(message);
        stage.emit("error", message);
      }
    }
  }

  private void begin(Function<Host, App> factory) {
    stage.on(
        "close",
        none -> {
          audio.close();
          graphics.close();
        });
    director.setSpeed(setup.number("speed", 1, 1, FASTEST));
    App made = factory.apply(this);
    app = made;
    bindings.reload();
    listen(made);
    Upload first = stage.getFirstFile();
    if (first != null) {
      made.open(first.getName(), Uploads.bytes(first), false);
    } else if (setup.has("replay")) {
      files.fetch(setup.text("replay", ""), (name, bytes) -> startReplay(made, bytes));
    } else {
      made.start(setup);
      if (setup.text("menu", "").equals("settings")) {
        openSettings();
      }
    }
  }

  private void startReplay(App made, byte[] bytes) {
    Replay recording = Replay.parse(Uploads.text(bytes));
    Setup recorded = recording.setup().with("game", setup.text("game", ""));
    setup = recorded.with("replay", setup.text("replay", ""));
    director.follow(recording);
    made.start(setup);
  }

  private void listen(App made) {
    stage.listen(root.node(), "click", event -> attempt(() -> El.click(event.getTarget())));
    stage.on("frame", none -> frame(made));
    stage.on("settle", none -> settle());
    stage.on(
        "gesture",
        none -> {
          director.redraw();
          audio.unlock();
        });
    stage.on(
        "pause",
        none -> {
          if (!paused()) {
            PauseScreen.open(this, stage, made);
          }
        });
    stage.on("resume", none -> screens.closePausing());
    stage.on(
        "hide",
        none -> {
          pause();
          audio.suspend();
          director.skipGap();
        });
    stage.on("wake", none -> director.skipGap());
    stage.<Report>on("state", state -> director.describe(made, state));
    stage.<Upload>on(
        "file",
        file ->
            attempt(
                () -> {
                  made.open(file.getName(), Uploads.bytes(file), file.isEdit());
                  notices.unpin();
                }));
    stage.listen(root.node(), "click", event -> director.redraw());
    stage.listen(root.node(), "keydown", event -> director.redraw());
    stage.listen(Window.current(), "storage", event -> settings.reload());
    stage.listen(stage.getCanvas(), "webglcontextlost", DomEvent::preventDefault);
    stage.listen(
        stage.getCanvas(),
        "webglcontextrestored",
        event -> {
          made.graphicsRestored();
          director.redraw();
        });
  }

  private void settle() {
    screens.settle();
    controls.settle();
  }

  private void frame(App made) {
    root.flag("calm", settings.reducedMotion.on());
    audio.update(paused());
    director.frame(made);
  }

  @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
  private static native boolean prefersReducedMotion();
}
