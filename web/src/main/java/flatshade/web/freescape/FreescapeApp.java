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
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Saves;
import flatshade.freescape.rules.Story;
import flatshade.web.dom.Stage;
import flatshade.web.screens.Screen;
import flatshade.web.shell.App;
import flatshade.web.shell.Host;
import flatshade.web.shell.Report;
import flatshade.web.storage.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens worlds, and joins the game in play to the controls, the display and the menus. */
final class FreescapeApp implements App {
  private static final String ARENA_RULES = "stackmates";
  private static final List<Command> NO_COMMANDS = List.of();

  /** A game with everything that belongs to it alone. */
  private record Current(Play play, SaveSlots saves, Hud hud, Menus menus) {}

  private final Host host;
  private final Opener opener;
  private final Buttons buttons;
  private final Display display;
  private final Look look;
  private final OriginalKeys originalKeys;
  private final Steering steering;
  private final TouchLayout touch;
  private final Setting showControls;
  private final boolean hudWanted;
  private @Nullable Current current;
  private @Nullable Inspector inspector;

  FreescapeApp(Host host, Stage stage) {
    this.host = host;
    opener = new Opener(host, this::begin);
    buttons = new Buttons(host.controls());
    display = new Display(host);
    hudWanted = !host.setup().text("hud", "").equals("off");
    showControls = host.settings().toggle("legend", "Controls on screen", true);
    Setting keyLayout =
        host.settings().choice("classic-keys", "Classic keys", List.of("WASD", "Original"), 0);
    buttons.creep.toggledBy(host.settings().toggle("creep", "Go slowly stays on", false));
    look = new Look(host, buttons);
    originalKeys = new OriginalKeys(stage);
    Clicks clicks = new Clicks(stage, this::inspectAt);
    steering =
        new Steering(host.controls().anyone(), buttons, look, originalKeys, clicks, keyLayout);
    touch = new TouchLayout(host.controls().touch(), buttons);
    buttons.map.onPress(() -> openMap(!usesOriginalKeys()));
    originalKeys.onInformation(() -> openMap(usesOriginalKeys()));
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
    } else if (edit && current != null) {
      Play old = current.play;
      old.expedition.finishScripts(old.adventure.style());
      Expedition carried = Freescape.carryOver(old.expedition, world);
      play(world, Freescape.resume(carried, old.classic() != null), null, false);
    } else {
      Setup setup = host.setup().with("menu", "").with("replay", "");
      // A place that the page named is in the page's own world, if it has one.
      boolean placed = current == null && !setup.has("world");
      begin(world, placed ? setup : setup.with("area", "").with("entrance", "").with("at", ""));
      opener.remember(name, bytes);
    }
  }

  /** A new game in the same world. */
  void restart() {
    if (current != null) {
      String style = current.play.classic() == null ? "modern" : "classic";
      begin(current.play.world, Setup.EMPTY.with("style", style));
    }
  }

  void load(String save) {
    if (current != null) {
      World world = current.play.world;
      play(
          world,
          Freescape.resume(Saves.read(world, save), current.play.classic() != null),
          save,
          true);
    }
  }

  void switchStyle() {
    steering.switchStyle();
  }

  boolean usesOriginalKeys() {
    return current != null && steering.usesOriginalKeys(current.play);
  }

  void toggleInspector() {
    if (current != null) {
      current.saves.stopAutosaving();
      inspect(inspector == null ? current.play.expedition.state() : null, false);
    }
  }

  @Override
  public List<Command> commands() {
    return current == null || flying()
        ? NO_COMMANDS
        : steering.commands(current.play, inspector != null);
  }

  @Override
  public void ticked() {
    if (current == null || flying()) {
      return;
    }
    Play play = current.play;
    if (play.ticked()) {
      touch.fit(play);
      host.controls().pointer().wantLock(play.classic() == null && inspector == null);
    }
    current.hud.ticked();
    current.saves.ticked(play.expedition);
    SoundBank.play(play.expedition.panel().events(), host.speaker());
    if (inspector != null) {
      inspector.watch.ticked();
    }
  }

  @Override
  public void ended() {
    if (current != null) {
      if (current.play.expedition.ending() == Ending.WON) {
        host.speaker().play(SoundBank.VICTORY);
      }
      current.menus.openEnding();
    }
  }

  @Override
  public void draw(double seconds, double blend) {
    look.gather(seconds);
    Play play = current == null ? null : current.play;
    if (play != null && !flying() && !(play.expedition.takesInput() && play.classic() == null)) {
      look.forget();
    }
    if (host.paused()) {
      originalKeys.forget();
    }
    display.draw(play, inspector, look, seconds, blend);
    if (current != null) {
      current.hud.show(hudWanted && !flying());
      current.hud.draw(look.right(), showControls.on() && inspector == null, usesOriginalKeys());
    }
  }

  @Override
  public void graphicsRestored() {
    display.restore();
  }

  @Override
  public void describe(Report state) {
    if (current != null) {
      current.play.describe(state);
    }
    state.put("inspecting", inspector != null);
  }

  @Override
  public void fillPauseScreen(Screen screen) {
    if (current != null) {
      current.saves.paused(current.play.expedition);
      current.menus.fillPause(screen);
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
    Current made = play(world, Freescape.start(setup, world), null, fromTheStart && !inspecting);
    if (inspecting) {
      inspect(made.play.expedition.state(), false);
    } else if (setup.has("menu")) {
      made.menus.openTitle();
    } else if (fromTheStart) {
      made.hud.tell(Story.opening(world), made.saves.read(SaveSlots.AUTO) != null);
    }
  }

  private Current play(World world, Adventure adventure, @Nullable String save, boolean autosaves) {
    Play play = new Play(world, adventure);
    host.play(new Holdable(adventure, this::flying));
    SaveSlots saves =
        current != null && save != null ? current.saves : new SaveSlots(host.store(), world);
    saves.follow(play.expedition, save, autosaves && inspector == null);
    Menus menus = new Menus(host, this, play, saves, buttons);
    Current made = new Current(play, saves, new Hud(host, play, buttons), menus);
    replace(made);
    touch.fit(play);
    inspect(inspector == null ? null : play.expedition.state(), true);
    host.speaker().music(SoundBank.MUSIC);
    return made;
  }

  /** An arena has other rules, so it is only looked at. */
  private void view(World world, boolean edit) {
    Sky.check(world);
    WorldState state = new WorldState(world);
    host.play(new Holdable(null, this::flying));
    replace(null);
    inspect(state, edit);
  }

  private void replace(@Nullable Current next) {
    if (current != null) {
      current.hud.remove();
    }
    current = next;
    look.forget();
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
              current == null ? null : current.play.expedition,
              this::toggleInspector);
      if (old != null && keepView) {
        inspector.continueFrom(old);
      }
    }
    host.controls()
        .pointer()
        .wantLock(state == null && current != null && current.play.classic() == null);
  }

  private boolean flying() {
    return inspector != null && inspector.flying();
  }

  private void tapped() {
    if (inspector == null) {
      look.faceTap(display.scene.viewpoint);
    }
    inspectAt();
  }

  private void inspectAt() {
    if (inspector != null) {
      inspector.click(display.scene, host.controls().pointer().x(), host.controls().pointer().y());
    }
  }

  private void openMap(boolean wanted) {
    if (wanted && current != null && !host.screens().any()) {
      current.menus.openMap();
    }
  }

  private void openHint() {
    if (current != null) {
      current.menus.openHint();
    }
  }
}
