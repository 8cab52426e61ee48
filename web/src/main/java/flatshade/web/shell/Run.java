package flatshade.web.shell;

import flatshade.engine.Names;
import flatshade.engine.play.Replay;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;

/** Begins a game from its files, a replay or the parameters, and answers the stage's signals. */
final class Run {
  private static final int FASTEST = 1000;

  private final Host host;
  private final Stage stage;
  private final App app;
  private final Director director;
  private final El root;
  private final LostPicture lostPicture;
  private boolean greeted;

  Run(Host host, Stage stage, App app) {
    this.host = host;
    this.stage = stage;
    this.app = app;
    director = host.director;
    root = new El(stage.getRoot());
    lostPicture = new LostPicture(host, stage);
  }

  void begin() {
    director.setSpeed(host.setup.number("speed", 1, 1, FASTEST));
    answerSignals();
    listen();
    if (stage.getFiles().getLength() > 0) {
      open(stage.getFiles(), true);
    } else if (host.setup.has("replay")) {
      host.files().fetch(host.setup.text("replay", ""), (name, bytes) -> startReplay(bytes));
    } else {
      host.load(() -> app.start(host.setup));
    }
  }

  private void open(JSArray<Upload> files, boolean first) {
    host.load(() -> new Drop(host, stage, files).open(app, first));
  }

  private void startReplay(byte[] bytes) {
    Replay recording = Replay.parse(Uploads.text(bytes));
    host.setup =
        recording
            .setup()
            .with("game", host.setup.text("game", ""))
            .with("replay", host.setup.text("replay", ""));
    director.follow(recording);
    app.start(host.setup);
  }

  private void answerSignals() {
    stage.on("frame", none -> frame());
    stage.on("settle", none -> settle());
    stage.on("gesture", none -> gesture());
    stage.on("pause", none -> pause());
    stage.on("resume", none -> host.screens().closePausing());
    stage.on("hide", none -> hide());
    stage.on("wake", none -> director.skipGap());
    stage.on("parameters", none -> readParametersAgain());
    stage.<PlainObject>on("state", state -> director.describe(app, state));
    stage.<JSArray<Upload>>on("files", files -> open(files, false));
  }

  private void listen() {
    stage.listen(root.node(), "click", event -> host.attempt(() -> El.click(event.getTarget())));
    stage.listen(root.node(), "click", event -> director.redraw());
    stage.listen(root.node(), "keydown", event -> director.redraw());
    stage.listen(Window.current(), "storage", event -> host.reloadStored());
    stage.listen(stage.getCanvas(), "webglcontextlost", DomEvent::preventDefault);
    stage.listen(stage.getCanvas(), "webglcontextrestored", event -> restoreGraphics());
  }

  private void frame() {
    root.flag("calm", host.settings().reducedMotion.on());
    if (!greeted && director.hasSomethingToShow()) {
      greet();
    }
    lostPicture.frame();
    host.audio.update(host.paused());
    director.frame(app);
  }

  /** What waits for the game's first screen, which may have had to be fetched. */
  private void greet() {
    greeted = true;
    PageParameters.check(host, PageParameters.read(stage), app);
    if (Names.same(host.setup.text("menu", ""), "settings") && stage.getFiles().getLength() == 0) {
      host.openSettings();
    }
  }

  private void settle() {
    host.screens().settle();
    host.controls().settle();
  }

  private void gesture() {
    director.redraw();
    host.audio.unlock();
  }

  private void pause() {
    if (!host.screens().pausing()) {
      host.openPauseScreen(app);
    }
  }

  private void hide() {
    app.keepProgress();
    if (director.canPause()) {
      host.pause();
    }
    host.audio.suspend();
    director.skipGap();
  }

  private void readParametersAgain() {
    host.setup = PageParameters.read(stage);
    host.notices().clear();
  }

  private void restoreGraphics() {
    app.graphicsRestored();
    director.redraw();
  }
}
