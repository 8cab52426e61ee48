package flatshade.web.freescape;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.modern.Freescape;
import flatshade.freescape.modern.view.SoundBank;
import flatshade.freescape.rules.Adventure;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Saves;
import flatshade.web.dom.Stage;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.controls.Steering;
import flatshade.web.freescape.display.Display;
import flatshade.web.freescape.hud.Hud;
import flatshade.web.freescape.inspector.InspectedGame;
import flatshade.web.freescape.inspector.Inspector;
import flatshade.web.freescape.menus.Menus;
import flatshade.web.freescape.play.Play;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Report;
import flatshade.web.storage.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens worlds, and joins the game in play to the controls, the display and the menus. */
final class FreescapeApp implements App, Menus.Actions {
  private static final String ARENA_RULES = "stackmates";
  private static final List<Command> NO_COMMANDS = List.of();

  private final Host host;
  private final Opener opener;
  private final Buttons buttons;
  private final Display display;
  private final Steering steering;
  private final Setting showControls;
  private final boolean hudWanted;
  private @Nullable Session session;
  private @Nullable Inspector inspector;

  FreescapeApp(Host host, Stage stage) {
    this.host = host;
    opener = new Opener(host, this::begin);
    buttons = new Buttons(host.controls());
    display = new Display(host);
    hudWanted = !host.setup().text("hud", "").equals("off");
    showControls = host.settings().toggle("legend", "Controls on screen", true);
    steering = new Steering(host, stage, buttons, this::inspectAtPointer);
    steering.onMap(this::openMap);
    buttons.tap.onPress(this::tapped);
    buttons.hint.onPress(this::openHint);
    buttons.style.onPress(this::switchStyle);
    buttons.inspect.onPress(this::toggleInspector);
  }

  @Override
  public void start(Setup setup) {
    opener.start(setup);
  }

  @Override
  public void open(String name, byte[] bytes, boolean edit) {
    World world = Worlds.open(bytes, name);
    if (world.rules().equals(ARENA_RULES)) {
      view(world, edit);
    } else if (edit && session != null) {
      Play old = session.play();
      old.expedition.finishScripts(old.adventure.style());
      Expedition carried = Freescape.carryOver(old.expedition, world);
      play(world, Freescape.resume(carried, old.classic() != null), null, false);
    } else {
      opener.startDropped(world, name, bytes, session == null);
    }
  }

  @Override
  public void restart() {
    if (session != null) {
      String style = session.play().classic() == null ? "modern" : "classic";
      begin(session.play().world, Setup.EMPTY.with("style", style));
    }
  }

  @Override
  public void load(String save) {
    if (session != null) {
      World world = session.play().world;
      play(
          world,
          Freescape.resume(Saves.read(world, save), session.play().classic() != null),
          save,
          true);
    }
  }

  @Override
  public void switchStyle() {
    steering.switchStyle();
  }

  @Override
  public boolean usesOriginalKeys() {
    return steering.usesOriginalKeys();
  }

  @Override
  public void toggleInspector() {
    if (session != null) {
      session.saves().stopAutosaving();
      inspect(inspector == null ? session.play().expedition.state() : null, false);
    }
  }

  @Override
  public List<Command> commands() {
    return session == null || flying()
        ? NO_COMMANDS
        : steering.commands(session.play(), inspector != null);
  }

  @Override
  public void ticked() {
    if (session == null || flying()) {
      return;
    }
    if (session.ticked(host.speaker())) {
      steering.fit(session.play(), inspector != null);
    }
    if (inspector != null) {
      inspector.ticked();
    }
  }

  @Override
  public void ended() {
    if (session != null) {
      session.ended(host.speaker());
    }
  }

  @Override
  public void draw(double seconds, double blend) {
    Play play = session == null ? null : session.play();
    steering.frame(flying() ? null : play, seconds);
    display.draw(play, inspector, steering.look, seconds, blend);
    if (session != null) {
      session.hud().show(hudWanted && !flying());
      session
          .hud()
          .draw(steering.look.right(), showControls.on() && inspector == null, usesOriginalKeys());
    }
  }

  @Override
  public void graphicsRestored() {
    display.restore();
  }

  @Override
  public void describe(Report state) {
    if (session != null) {
      session.play().describe(state);
    }
    state.put("inspecting", inspector != null);
  }

  @Override
  public void fillPauseScreen(Screen screen) {
    if (session != null) {
      session.paused(screen);
    } else {
      screen.button("Open a file", host.files()::choose);
    }
  }

  private void begin(World world, Setup setup) {
    if (world.rules().equals(ARENA_RULES)) {
      view(world, false);
      return;
    }
    boolean fromTheStart =
        !setup.has("area") && !setup.has("entrance") && !setup.has("at") && !setup.has("replay");
    boolean inspecting = setup.has("inspect") || inspector != null;
    Session made = play(world, Freescape.start(setup, world), null, fromTheStart && !inspecting);
    if (inspecting) {
      inspect(made.play().expedition.state(), false);
    } else if (setup.has("menu")) {
      made.menus().openTitle();
    } else if (fromTheStart) {
      made.tellOpening();
    }
  }

  private Session play(World world, Adventure adventure, @Nullable String save, boolean autosaves) {
    Play play = new Play(world, adventure);
    host.play(new InspectedGame(adventure, this::flying));
    SaveSlots saves =
        session != null && save != null ? session.saves() : new SaveSlots(host.store(), world);
    saves.follow(play.expedition, save, autosaves && inspector == null);
    Menus menus = new Menus(host, this, play, saves, buttons);
    Session made = new Session(play, saves, new Hud(host, play, buttons), menus);
    replace(made);
    inspect(inspector == null ? null : play.expedition.state(), true);
    host.speaker().music(SoundBank.MUSIC);
    return made;
  }

  /** An arena has other rules, so it is only looked at. */
  private void view(World world, boolean edit) {
    Sky.check(world);
    WorldState state = new WorldState(world);
    host.play(new InspectedGame(null, this::flying));
    replace(null);
    inspect(state, edit);
  }

  private void replace(@Nullable Session next) {
    if (session != null) {
      session.hud().remove();
    }
    session = next;
    steering.look.forget();
  }

  /** Opens the inspector on a state, or closes it if there is none. */
  private void inspect(@Nullable WorldState state, boolean keepView) {
    Inspector old = inspector;
    if (old != null) {
      old.close(display.scene);
    }
    inspector = null;
    if (state != null) {
      inspector =
          new Inspector(
              host,
              buttons,
              state,
              session == null ? null : session.play().expedition,
              this::toggleInspector);
      if (old != null && keepView) {
        inspector.continueFrom(old);
      }
    }
    steering.fit(session == null ? null : session.play(), inspector != null);
  }

  private boolean flying() {
    return inspector != null && inspector.flying();
  }

  private void tapped() {
    if (inspector == null) {
      steering.look.faceTap(display.scene.viewpoint);
    }
    inspectAtPointer();
  }

  private void inspectAtPointer() {
    if (inspector != null) {
      inspector.click(display.scene, host.controls().pointer().x(), host.controls().pointer().y());
    }
  }

  private void openMap() {
    if (session != null && !host.screens().any()) {
      session.menus().openMap();
    }
  }

  private void openHint() {
    if (session != null) {
      session.menus().openHint();
    }
  }
}
