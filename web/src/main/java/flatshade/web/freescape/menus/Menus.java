package flatshade.web.freescape.menus;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Story;
import flatshade.web.dom.El;
import flatshade.web.freescape.controls.Buttons;
import flatshade.web.freescape.hud.Legend;
import flatshade.web.freescape.hud.Wording;
import flatshade.web.freescape.play.GameView;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;

/** The screens around one game. */
public final class Menus {
  /** What the menus can ask of the player as a whole. */
  public interface Actions {
    /** Starts a new game in the same world. */
    void restart();

    void load(String save);

    void switchStyle();

    void toggleInspector();

    boolean usesOriginalKeys();
  }

  private final Host host;
  private final Actions app;
  private final GameView view;
  private final SaveSlots saves;
  private final Buttons buttons;

  public Menus(Host host, Actions app, GameView view, SaveSlots saves, Buttons buttons) {
    this.host = host;
    this.app = app;
    this.view = view;
    this.saves = saves;
    this.buttons = buttons;
  }

  /** Over a new game that has not yet begun. */
  public void openTitle() {
    Screen screen = host.screens().open(view.world.name(), "story title");
    for (Message paragraph : Story.opening(view.simulation)) {
      screen.text(host.words().text(paragraph));
    }
    if (view.simulation.title().experimental()) {
      screen.text(
          "This game is experimental here: you can explore it, but may not be able to win.");
    }
    String latest = saves.read(SaveSlots.AUTO);
    if (latest == null) {
      screen.primary("Start", screen::close);
    } else {
      addSummary(screen.primary("Continue", () -> app.load(latest)), latest);
      screen.button("New game", screen::close);
    }
    addLoadButton(screen);
    screen.button("Settings", host::openSettings);
    addLeaveButton(screen);
  }

  public void fillPause(Screen screen) {
    screen.button("Map", this::openMap);
    if (!Hints.now(view.simulation).isEmpty()) {
      screen.button("Hint", this::openHint);
    }
    if (view.simulation.takesInput()) {
      screen.button("Save", this::openSave);
    }
    addLoadButton(screen);
    screen.button(
        view.classic() == null ? "Classic style" : "Modern style",
        () -> {
          app.switchStyle();
          screen.close();
        });
    screen.button("Controls", this::openControls);
    screen.button("New game", this::confirmNewGame);
    screen.button("Open a file", host.files()::choose);
    screen.button(
        "Inspector",
        () -> {
          screen.close();
          app.toggleInspector();
        });
  }

  public void openEnding() {
    Simulation simulation = view.simulation;
    boolean won = simulation.ending() == Ending.WON;
    Screen screen =
        host.screens()
            .open(host.words().text(simulation.panel().status()), "story ending")
            .onBack(() -> {});
    for (Message paragraph : Story.ending(simulation)) {
      screen.text(host.words().text(paragraph));
    }
    String score = "Score " + simulation.player().score();
    screen.text(
        Wording.list(
            host.words().text(simulation.rules().goal()),
            score,
            "Played " + Wording.playTime(simulation)));
    String checkpoint = saves.checkpoint();
    if (!won && checkpoint != null) {
      addSummary(screen.primary("Try again", () -> app.load(checkpoint)), checkpoint);
    }
    addLoadButton(screen);
    screen.button("New game", app::restart);
    addLeaveButton(screen);
  }

  public void openMap() {
    Screen screen = host.screens().open("Map", "map");
    screen.onKey(control -> closeIf(buttons.map.uses(control), screen));
    MapScreen.fill(screen, view.simulation, host.words());
  }

  public void openHint() {
    List<String> hints = Hints.now(view.simulation);
    if (hints.isEmpty()) {
      host.notices().show("This world has no hint for here.");
    } else {
      openHint(hints, 1);
    }
  }

  private void openHint(List<String> hints, int count) {
    Screen screen = host.screens().open("Hint", "story");
    screen.onKey(control -> closeIf(buttons.hint.uses(control), screen));
    for (int i = 0; i < count; i++) {
      screen.text(hints.get(i));
    }
    screen.primary("Back to it", screen::close);
    if (count < hints.size()) {
      screen.button(
          "A plainer hint",
          () -> {
            screen.close();
            openHint(hints, count + 1);
          });
    }
  }

  private void openControls() {
    Screen screen = host.screens().open("Controls", "story");
    new Legend(host.controls().anyone(), buttons)
        .fill(screen.body().div("controls wide"), view, app.usesOriginalKeys(), true);
    screen.primary("Back", screen::close);
  }

  private void confirmNewGame() {
    Screen screen = host.screens().open("Start again?");
    screen.text("Your saves are kept.");
    screen.primary("Keep playing", screen::close);
    screen.button("New game", app::restart);
  }

  private void openSave() {
    Screen screen = host.screens().open("Save", "slots");
    for (SaveSlots.Slot slot : SaveSlots.OWN) {
      El button = screen.button(slot.label(), () -> save(slot));
      String old = saves.read(slot);
      button.add("small", "").text(old == null ? "Empty" : "Replaces " + summary(old));
    }
    screen.button("Back", screen::close);
  }

  private void save(SaveSlots.Slot slot) {
    if (saves.write(slot, view.simulation)) {
      host.notices().show("Saved in " + slot.label() + ".");
    }
    host.screens().closeAll();
  }

  private void addLoadButton(Screen screen) {
    List<SaveSlots.Slot> filled = new ArrayList<>(List.of(SaveSlots.AUTO, SaveSlots.EARLIER));
    filled.addAll(SaveSlots.OWN);
    filled.add(SaveSlots.OTHER);
    filled.removeIf(slot -> saves.read(slot) == null);
    if (!filled.isEmpty()) {
      screen.button("Load", () -> openLoad(filled));
    }
  }

  private void openLoad(List<SaveSlots.Slot> slots) {
    Screen screen = host.screens().open("Load", "slots");
    for (SaveSlots.Slot slot : slots) {
      String text = saves.read(slot);
      if (text != null) {
        addSummary(screen.button(slot.label(), () -> app.load(text)), text);
      }
    }
    screen.button("Back", screen::close);
  }

  private void addLeaveButton(Screen screen) {
    if (host.canLeave()) {
      screen.button("All games", host::leave);
    }
  }

  private void addSummary(El button, String save) {
    button.add("small", "").text(summary(save));
  }

  private String summary(String save) {
    try {
      Simulation saved = Titles.load(view.world, save);
      return Wording.list(
          saved.travel().areaName(),
          host.words().text(saved.rules().goal()),
          Wording.playTime(saved));
    } catch (BadInput unreadable) {
      return "a save that cannot be read";
    }
  }

  private static boolean closeIf(boolean wanted, Screen screen) {
    if (wanted) {
      screen.close();
    }
    return wanted;
  }
}
