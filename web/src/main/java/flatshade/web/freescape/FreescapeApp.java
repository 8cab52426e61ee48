package flatshade.web.freescape;

import flatshade.engine.Names;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Stage;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.controls.Steering;
import flatshade.web.freescape.display.Display;
import flatshade.web.freescape.inspector.Inspector;
import flatshade.web.freescape.play.GameView;
import flatshade.web.screens.Screen;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.storage.Setting;
import java.util.List;

/** Passes the page's ticks, frames and presses to the game in play and to the inspector. */
final class FreescapeApp implements App {
  private static final List<Command> NO_COMMANDS = List.of();

  private final Host host;
  private final Opener opener;
  private final Buttons buttons;
  private final Display display;
  private final Steering steering;
  private final Games games;
  private final Setting showControls;
  private final boolean hudWanted;

  FreescapeApp(Host host, Stage stage) {
    this.host = host;
    buttons = new Buttons(host.controls());
    display = new Display(host);
    hudWanted = !Names.same(host.setup().text("hud", ""), "off");
    showControls = host.settings().toggle("legend", Message.of("freescape.settings.legend"), true);
    steering = new Steering(host, stage, buttons, this::inspectAtPointer);
    games = new Games(host, buttons, steering, display.scene);
    opener = new Opener(host, games);
    steering.onMap(this::openMap);
    buttons.tap.onPress(this::tapped);
    buttons.hint.onPress(this::openHint);
    buttons.style.onPress(steering::switchStyle);
    buttons.inspect.onPress(games::toggleInspector);
  }

  @Override
  public void start(Setup setup) {
    opener.start(setup);
  }

  @Override
  public void open(String name, byte[] bytes, boolean edit) {
    opener.open(name, bytes, edit);
  }

  @Override
  public void openLink(String name, byte[] bytes) {
    opener.openLink(name, bytes);
  }

  @Override
  public List<Parameter> parameters(Setup page) {
    return Opener.parameters(page);
  }

  @Override
  public boolean hasPlayer() {
    return games.session() != null;
  }

  @Override
  public void keepProgress() {
    games.keepProgress();
  }

  @Override
  public List<Command> commands() {
    Session session = games.session();
    if (session != null && session.autosaver().stopIfMoved()) {
      host.notices().show(host.words().text("freescape.saves.stopped"));
    }
    return session == null || games.flying()
        ? NO_COMMANDS
        : steering.commands(session.view(), games.inspector() != null);
  }

  @Override
  public void ticked() {
    Session session = games.session();
    Inspector inspector = games.inspector();
    if (session == null || games.flying()) {
      return;
    }
    if (session.ticked(host.speaker())) {
      steering.fit(session.view(), inspector != null);
    }
    if (inspector != null) {
      inspector.ticked();
    }
  }

  @Override
  public void ended() {
    Session session = games.session();
    if (session != null) {
      session.ended(host.speaker());
    }
  }

  @Override
  public void draw(double seconds, double blend) {
    Session session = games.session();
    Inspector inspector = games.inspector();
    GameView view = session == null ? null : session.view();
    steering.frame(games.flying() ? null : view, seconds);
    display.draw(view, inspector, steering.look, seconds, blend);
    if (session != null) {
      session.hud().show(hudWanted && !games.flying());
      session
          .hud()
          .draw(
              steering.look.right(),
              showControls.on() && inspector == null,
              steering.usesOriginalKeys());
    }
  }

  @Override
  public void graphicsRestored() {
    display.restore();
  }

  @Override
  public void describe(PlainObject state) {
    Session session = games.session();
    if (session != null) {
      session.view().describe(state);
    }
    state.put("inspecting", games.inspector() != null);
  }

  @Override
  public void fillPauseScreen(Screen screen) {
    Session session = games.session();
    if (session != null) {
      keepProgress();
      session.menus().fillPause(screen, opener::addFileButtons);
    } else {
      opener.addFileButtons(screen);
    }
  }

  private void tapped() {
    if (games.inspector() == null) {
      steering.look.faceTap(display.scene.viewpoint);
    }
    inspectAtPointer();
  }

  private void inspectAtPointer() {
    Inspector inspector = games.inspector();
    if (inspector != null) {
      inspector.click(display.scene, host.controls().pointer().x(), host.controls().pointer().y());
    }
  }

  private void openMap() {
    Session session = games.session();
    if (session != null && !host.screens().any()) {
      session.menus().openMap();
    }
  }

  private void openHint() {
    Session session = games.session();
    if (session != null) {
      session.menus().openHint();
    }
  }
}
