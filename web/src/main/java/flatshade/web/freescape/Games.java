package flatshade.web.freescape;

import flatshade.engine.play.Setup;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Titles;
import flatshade.freescape.WorldEdits;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.freescape.styles.modern.view.SoundBank;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.controls.Steering;
import flatshade.web.freescape.hud.Hud;
import flatshade.web.freescape.inspector.InspectedGame;
import flatshade.web.freescape.inspector.Inspector;
import flatshade.web.freescape.menus.Menus;
import flatshade.web.freescape.play.Autosaver;
import flatshade.web.freescape.play.GameView;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.shell.Host;
import org.jspecify.annotations.Nullable;

/** Starts, loads and replaces the game in play, and opens and closes the inspector beside it. */
final class Games implements Menus.Actions {
  private static final String ARENA_RULES = "stackmates";

  private final Host host;
  private final Buttons buttons;
  private final Steering steering;
  private final FlatScene scene;
  private @Nullable Session session;
  private @Nullable Inspector inspector;

  Games(Host host, Buttons buttons, Steering steering, FlatScene scene) {
    this.host = host;
    this.buttons = buttons;
    this.steering = steering;
    this.scene = scene;
  }

  /** Null before a world is open, and while an arena is. */
  @Nullable Session session() {
    return session;
  }

  @Nullable Inspector inspector() {
    return inspector;
  }

  private static boolean isArena(World world) {
    return world.rules().equals(ARENA_RULES);
  }

  /** Carries on in a newer copy of the open world. False if there is no game to carry over. */
  boolean edit(World world) {
    if (isArena(world)) {
      view(world, true);
      return true;
    }
    if (session == null) {
      return false;
    }
    GameView old = session.view();
    old.simulation.finishScripts(old.game.style());
    Simulation carried = WorldEdits.carryOver(old.simulation, world);
    play(world, FreescapeGame.resume(carried, old.classic() != null), null, false);
    return true;
  }

  @Override
  public void restart(String character) {
    if (session != null) {
      String style = session.view().classic() == null ? "modern" : "classic";
      begin(session.view().world, Setup.EMPTY.with("style", style).with("character", character));
    }
  }

  @Override
  public void load(String save) {
    if (session != null) {
      World world = session.view().world;
      play(
          world,
          FreescapeGame.resume(Titles.load(world, save), session.view().classic() != null),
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
      keepProgress();
      inspect(inspector == null ? session.view().simulation.state() : null, false);
    }
  }

  void keepProgress() {
    if (session != null) {
      session.autosaver().stopped();
    }
  }

  /** Starts a new game, or looks at an arena. */
  void begin(World world, Setup setup) {
    begin(world, setup, false);
  }

  /** The same, but if the world has a save, its title first offers to continue from that. */
  void offer(World world, Setup setup) {
    begin(world, setup, true);
  }

  private void begin(World world, Setup setup, boolean offersSave) {
    keepProgress();
    if (isArena(world)) {
      view(world, false);
      return;
    }
    boolean fromTheStart =
        !setup.has("area") && !setup.has("entrance") && !setup.has("at") && !setup.has("replay");
    boolean inspecting = setup.has("inspect") || inspector != null;
    Session made = play(world, FreescapeGame.start(setup, world), null, fromTheStart);
    if (inspecting) {
      inspect(made.view().simulation.state(), false);
    } else if (setup.has("menu") || (offersSave && fromTheStart && made.hasSave())) {
      made.menus().openTitle();
    } else if (fromTheStart) {
      made.tellOpening();
    }
  }

  private Session play(World world, FreescapeGame game, @Nullable String save, boolean autosaves) {
    host.speakFor(world);
    GameView view = new GameView(world, game);
    host.play(new InspectedGame(game, this::flying));
    host.sharing().playing(world, "freescape/");
    SaveSlots saves = new SaveSlots(host.store(), world, System::currentTimeMillis);
    Autosaver autosaver = new Autosaver(saves, view.simulation, autosaves);
    if (session != null && save != null) {
      autosaver.continueFrom(session.autosaver(), save);
    }
    Menus menus = new Menus(host, this, view, saves, buttons);
    Session made = new Session(view, saves, autosaver, new Hud(host, view, buttons), menus);
    replace(made);
    inspect(inspector == null ? null : view.simulation.state(), true);
    host.speaker().music(SoundBank.MUSIC);
    return made;
  }

  /** An arena has other rules, so it is only looked at. */
  private void view(World world, boolean edit) {
    Sky.check(world);
    WorldState state = new WorldState(world);
    host.play(new InspectedGame(null, this::flying));
    host.sharing().playing(world, "freescape/");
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
      old.close(scene);
    }
    inspector = null;
    if (state != null) {
      inspector =
          new Inspector(
              host,
              buttons,
              state,
              session == null ? null : session.view().simulation,
              this::toggleInspector);
      if (old != null && keepView) {
        inspector.continueFrom(old);
      }
    }
    steering.fit(session == null ? null : session.view(), inspector != null);
  }

  boolean flying() {
    return inspector != null && inspector.flying();
  }
}
