package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.world.Translations;
import flatshade.engine.world.World;
import flatshade.web.audio.Audio;
import flatshade.web.dom.El;
import flatshade.web.dom.Language;
import flatshade.web.dom.Stage;
import flatshade.web.gl.Graphics;
import flatshade.web.input.Bindings;
import flatshade.web.input.Controls;
import flatshade.web.screens.Notices;
import flatshade.web.screens.Screen;
import flatshade.web.screens.Screens;
import flatshade.web.storage.LocalShelf;
import flatshade.web.storage.OpenedWorlds;
import flatshade.web.storage.ScratchShelf;
import flatshade.web.storage.Settings;
import flatshade.web.storage.Store;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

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

  private final Stage stage;
  private final Messages words;
  private final LanguageSetting language;

  private final El hud;
  private final Graphics graphics;
  private final Notices notices;
  private final Store store;
  private final Settings settings;
  private final Screens screens;
  private final Bindings bindings;
  private final Controls controls;
  final Audio audio;
  private final Uploads files;
  private final Sharing sharing;
  final Director director;
  private final WorldFetcher worlds;

  Setup setup;
  private @Nullable App app;
  private @Nullable Runnable reopenMenu;

  private Host(Stage stage) {
    this.stage = stage;
    Language spoken = stage.getLanguage();
    words = new Messages(spoken.getTable(), count -> spoken.pluralForm(count));
    El root = new El(stage.getRoot());
    hud = root.div("hud");
    graphics = new Graphics(stage);
    screens = new Screens(stage, root);
    notices = new Notices(root);
    store =
        new Store(
            stage.isTrial() ? new ScratchShelf(new LocalShelf()) : new LocalShelf(),
            message -> notices.show(words().text(message)));
    if (!stage.isTrial()) {
      store.onProgressKept(new LastingStorage(this, stage)::ask);
    }
    settings = new Settings(store, prefersReducedMotion());
    language = new LanguageSetting(this, stage);
    setup = PageParameters.read(stage);
    bindings = new Bindings(store, setup.text("game", ""));
    controls = new Controls(stage, root, screens, settings, bindings, words(), this::pause);
    audio = new Audio(stage, settings);
    files = new Uploads(this, stage);
    sharing = new Sharing(this, stage);
    director = new Director(this, stage);
    worlds = new WorldFetcher(this, stage, director);

    root.button("pause-button", "", this::pause)
        .attr("aria-label", words().text("shell.menu.pause"))
        .attr("tabindex", "-1");
  }

  /**
   * Runs a game on a stage. The factory should only set things up; {@link App#start} comes next.
   */
  public static void run(Stage stage, Function<Host, App> factory) {
    Host host = new Host(stage);
    stage.on("close", none -> host.close());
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

  /** The same, for a game that something else keeps time for. */
  public void play(Loop loop) {
    director.play(loop);
  }

  /** Opens the pause screen, unless a menu is open already. */
  public void pause() {
    if (app != null && !screens.any()) {
      openPauseScreen(app);
    }
  }

  /** Whether the game stands still, for a menu or for its player. */
  public boolean paused() {
    return (director.canPause() && screens.pausing()) || waiting();
  }

  /** Opens a menu that shows what is stored, and opens it anew after an import. */
  public void openMenuOfSaves(Supplier<Screen> menu) {
    menu.get().onClose(() -> reopenMenu = null);
    reopenMenu = () -> openMenuOfSaves(menu);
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

  /** The address of one of the site's files, wherever the game is embedded. */
  public String siteUrl(String path) {
    return stage.siteUrl(path);
  }

  public void leave() {
    stage.emit("leave", "");
  }

  /** The player's language. */
  public Messages words() {
    return words;
  }

  /** A moment, in milliseconds since 1970, as the player's language writes it. */
  public String dateAndTime(long millis) {
    return stage.getLanguage().dateAndTime((double) millis);
  }

  /** Takes up the translations that a world's author has given. */
  public void speakFor(World world) {
    words.prefer(Translations.into(stage.getLanguage().getCode(), world));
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

  public Sharing sharing() {
    return sharing;
  }

  public OpenedWorlds worlds() {
    return new OpenedWorlds(store);
  }

  public Uploads files() {
    return files;
  }

  /** Runs something that reads a user's input. A refusal is shown, and any game in play goes on. */
  public void attempt(Runnable action) {
    try {
      action.run();
    } catch (BadInput refusal) {
      refuse(words().text(refusal.reason()), false);
    }
  }

  /**
   * As {@link #attempt}, for something that reads bundled worlds. It is run again as each is
   * fetched, so it must change nothing until it has read them all.
   */
  public void load(Runnable action) {
    worlds.run(action);
  }

  /**
   * Runs something once a bundled text has come, while play goes on; never, if it does not come.
   */
  public void loadMeanwhile(String path, Runnable action) {
    worlds.runWhenAtHand(path, action);
  }

  /** Tells of a parameter that the game has started in spite of. */
  public void warn(Message warning) {
    PageParameters.warn(this, warning);
  }

  /**
   * @param mayPass whether trying again could end differently
   */
  void refuse(String message, boolean mayPass) {
    if (!director.hasSomethingToShow()) {
      stage.fail(message, mayPass);
    } else {
      notices.pin(message);
      stage.emit("error", message);
    }
  }

  /** Whether the game stands still until the visitor chooses it. */
  boolean waiting() {
    return !stage.isAttended() && director.canPause() && hasLivePlayer();
  }

  void settingsClosed() {
    language.apply(hasLivePlayer());
  }

  void imported() {
    reloadStored();
    Runnable reopen = reopenMenu;
    if (reopen != null) {
      screens.closeAll();
      reopen.run();
    }
  }

  void reloadStored() {
    settings.reload();
    bindings.reload();
  }

  void openPauseScreen(App made) {
    openMenuOfSaves(() -> PauseScreen.open(this, stage, made));
  }

  private void begin(Function<Host, App> factory) {
    app = factory.apply(this);
    bindings.reload();
    new Run(this, stage, app).begin();
  }

  private boolean hasLivePlayer() {
    return director.isLive() && app != null && app.hasPlayer();
  }

  private void close() {
    audio.close();
    graphics.close();
  }

  @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
  private static native boolean prefersReducedMotion();
}
