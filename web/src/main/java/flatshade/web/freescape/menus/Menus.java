package flatshade.web.freescape.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.freescape.LoadReport;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Role;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Story;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.hud.Legend;
import flatshade.web.freescape.hud.Wording;
import flatshade.web.freescape.play.GameView;
import flatshade.web.freescape.play.Save;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The screens around one game. */
public final class Menus {
  /** What the menus can ask of the player as a whole. */
  public interface Actions {
    /** Starts a new game in the same world. The character is empty where there is no choice. */
    void restart(String character);

    void load(String save);

    void switchStyle();

    void toggleInspector();

    boolean usesOriginalKeys();
  }

  private final Host host;
  private final Messages words;
  private final Actions app;
  private final GameView view;
  private final SaveSlots saves;
  private final SaveMenus saveMenus;
  private final Buttons buttons;

  public Menus(Host host, Actions app, GameView view, SaveSlots saves, Buttons buttons) {
    this.host = host;
    this.app = app;
    this.view = view;
    this.saves = saves;
    this.buttons = buttons;
    words = host.words();
    saveMenus = new SaveMenus(host, saves, app::load);
  }

  /** Over a new game that has not yet begun. */
  public void openTitle() {
    host.openMenuOfSaves(this::title);
  }

  private Screen title() {
    Screen screen = host.screens().open(words.sentence(view.world.name()), "story title");
    for (Message paragraph : Story.opening(view.simulation)) {
      screen.text(words.text(paragraph));
    }
    Save newest = saves.newest();
    boolean choice = !view.simulation.rules().roles().isEmpty();
    if (newest == null && choice) {
      addNewGameButtons(screen);
    } else if (newest == null) {
      screen.primary(words.text("freescape.menu.start"), screen::close);
    } else {
      screen
          .onBack(saveMenus::loadNewest)
          .primary(words.text("freescape.menu.continue"), saveMenus::loadNewest)
          .add("small", "")
          .text(saveMenus.summary(newest));
      if (choice) {
        addNewGameButtons(screen);
      } else {
        screen.button(words.text("freescape.menu.new-game"), screen::close);
      }
    }
    saveMenus.addLoadButton(screen);
    host.sharing().addEditButton(screen);
    screen.button(words.text("shell.menu.settings"), host::openSettings);
    addLeaveButton(screen);
    return screen;
  }

  public void fillPause(Screen screen, Consumer<Screen> addFileButtons) {
    screen.button(words.text("freescape.menu.map"), this::openMap);
    if (Story.isOriginal(view.world) && !Story.opening(view.simulation).isEmpty()) {
      screen.button(words.text("freescape.menu.goal"), this::openGoal);
    }
    if (!Hints.now(view.simulation).isEmpty()) {
      screen.button(words.text("freescape.menu.hint"), this::openHint);
    }
    if (view.simulation.takesInput()) {
      saveMenus.addSaveButton(screen, view.simulation);
    }
    saveMenus.addLoadButton(screen);
    screen.button(
        words.text(view.classic() == null ? "freescape.menu.classic" : "freescape.menu.modern"),
        () -> {
          app.switchStyle();
          screen.close();
        });
    screen.button(words.text("freescape.menu.controls"), this::openControls);
    screen.button(words.text("freescape.menu.new-game"), this::confirmNewGame);
    addFileButtons.accept(screen);
    if (Story.isOriginal(view.world)
        && (view.simulation.title().experimental()
            || !new LoadReport(view.world).faults().isEmpty())) {
      screen.button(
          words.text("freescape.report.title"), () -> ReportScreen.open(host, view.world, false));
    }
    screen.button(
        words.text("freescape.menu.inspector"),
        () -> {
          screen.close();
          app.toggleInspector();
        });
  }

  /** A player who has lost can go back to the checkpoint, if there is one. */
  public void openEnding(@Nullable String checkpoint) {
    host.openMenuOfSaves(() -> ending(checkpoint));
  }

  private Screen ending(@Nullable String checkpoint) {
    Simulation simulation = view.simulation;
    Screen screen = host.screens().open(words.text(simulation.panel().status()), "story ending");
    for (Message paragraph : Story.ending(simulation)) {
      screen.text(words.text(paragraph));
    }
    screen.text(
        Wording.list(
            words.text(simulation.rules().goal()),
            words.text("freescape.menu.score", simulation.player().score()),
            words.text("freescape.menu.played", Wording.playTime(simulation))));
    if (simulation.ending() != Ending.WON && checkpoint != null) {
      screen
          .primary(words.text("freescape.menu.try-again"), () -> app.load(checkpoint))
          .add("small", "")
          .text(saveMenus.summary(checkpoint));
    }
    saveMenus.addLoadButton(screen);
    addNewGameButtons(screen);
    addLeaveButton(screen);
    return screen.onBack(() -> {});
  }

  public void openMap() {
    Screen screen = host.screens().open(words.text("freescape.menu.map"), "map");
    screen.onKey(control -> closeIf(buttons.map.uses(control), screen));
    MapScreen.fill(screen, view.simulation, host.words());
  }

  private void openGoal() {
    Screen screen = host.screens().open(words.sentence(view.world.name()), "story");
    for (Message paragraph : Story.opening(view.simulation)) {
      screen.text(words.text(paragraph));
    }
    screen.primary(words.text("shell.menu.back"), screen::close);
  }

  /** Writing that the player has found. The game waits while it is read. */
  public void openPage(Message writing) {
    if (!host.screens().any()) {
      Screen screen = host.screens().open(words.text("freescape.menu.writing"), "story");
      screen.onKey(control -> closeIf(buttons.use.uses(control), screen));
      screen.body().add("p", "writing").text(words.text(writing));
      screen.primary(words.text("freescape.menu.back-to-it"), screen::close);
    }
  }

  public void openHint() {
    List<String> hints = Hints.now(view.simulation);
    if (hints.isEmpty()) {
      host.notices().show(words.text("freescape.menu.no-hint"));
    } else {
      openHint(hints, 1);
    }
  }

  private void openHint(List<String> hints, int count) {
    Screen screen = host.screens().open(words.text("freescape.menu.hint"), "story");
    screen.onKey(control -> closeIf(buttons.hint.uses(control), screen));
    for (int i = 0; i < count; i++) {
      screen.text(words.sentence(hints.get(i)));
    }
    screen.primary(words.text("freescape.menu.back-to-it"), screen::close);
    if (count < hints.size()) {
      screen.button(
          words.text("freescape.menu.plainer-hint"),
          () -> {
            screen.close();
            openHint(hints, count + 1);
          });
    }
  }

  private void openControls() {
    Screen screen = host.screens().open(words.text("freescape.menu.controls"), "story");
    new Legend(host.controls().anyone(), buttons)
        .fill(screen.body().div("controls wide"), view, app.usesOriginalKeys(), true);
    screen.primary(words.text("shell.menu.back"), screen::close);
  }

  private void confirmNewGame() {
    Screen screen = host.screens().open(words.text("freescape.menu.start-again"));
    screen.text(words.text("freescape.menu.saves-kept"));
    screen.primary(words.text("freescape.menu.keep-playing"), screen::close);
    addNewGameButtons(screen);
  }

  /** One for each character, in a game that has a choice. */
  private void addNewGameButtons(Screen screen) {
    List<Role> roles = view.simulation.rules().roles();
    for (Role role : roles) {
      screen.button(words.text(role.offer()), () -> app.restart(role.id()));
    }
    if (roles.isEmpty()) {
      screen.button(words.text("freescape.menu.new-game"), () -> app.restart(""));
    }
  }

  private void addLeaveButton(Screen screen) {
    if (host.canLeave()) {
      screen.button(words.text("shell.menu.all-games"), host::leave);
    }
  }

  private static boolean closeIf(boolean wanted, Screen screen) {
    if (wanted) {
      screen.close();
    }
    return wanted;
  }
}
