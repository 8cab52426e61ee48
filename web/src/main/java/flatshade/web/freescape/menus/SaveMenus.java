package flatshade.web.freescape.menus;

import flatshade.engine.messages.Messages;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.web.dom.El;
import flatshade.web.freescape.hud.Wording;
import flatshade.web.freescape.play.Save;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.function.Consumer;

/** The lists of one world's saves, and the line that says what each holds and when it was made. */
final class SaveMenus {
  private final Host host;
  private final Messages words;
  private final SaveSlots saves;
  private final Consumer<String> load;

  SaveMenus(Host host, SaveSlots saves, Consumer<String> load) {
    this.host = host;
    this.saves = saves;
    this.load = load;
    words = host.words();
  }

  void addSaveButton(Screen screen, Simulation simulation) {
    screen.button(words.text("freescape.saves.save"), () -> openSave(simulation));
  }

  void addLoadButton(Screen screen) {
    if (!saves.all().isEmpty()) {
      screen.button(words.text("freescape.saves.load"), this::openLoad);
    }
  }

  /** Another tab may have saved since the button was made. */
  void loadNewest() {
    Save newest = saves.newest();
    if (newest != null) {
      load.accept(newest.text());
    }
  }

  String summary(Save save) {
    return Wording.list(
        summary(save.text()), save.made() == 0 ? "" : host.dateAndTime(save.made()));
  }

  String summary(String text) {
    Simulation saved = saves.open(text);
    return saved == null
        ? words.text("freescape.saves.unreadable")
        : Wording.list(
            words.sentence(saved.travel().areaName()),
            words.text(saved.rules().goal()),
            Wording.playTime(saved));
  }

  private void openSave(Simulation simulation) {
    Screen screen = host.screens().open(words.text("freescape.saves.save"), "slots");
    for (SaveSlots.Slot slot : SaveSlots.OWN) {
      Save old = saves.read(slot);
      addSlot(screen, slot, () -> save(slot, simulation))
          .text(
              old == null
                  ? words.text("freescape.saves.empty")
                  : words.text("freescape.saves.replaces", summary(old)));
    }
    screen.button(words.text("shell.menu.back"), screen::close);
  }

  private void save(SaveSlots.Slot slot, Simulation simulation) {
    if (saves.write(slot, Saves.write(simulation))) {
      host.notices().show(words.text("freescape.saves.saved", slot.label()));
    }
    host.screens().closeAll();
  }

  private void openLoad() {
    Screen screen = host.screens().open(words.text("freescape.saves.load"), "slots");
    for (Save save : saves.all()) {
      addSlot(screen, save.slot(), () -> load.accept(save.text())).text(summary(save));
    }
    screen.button(words.text("shell.menu.back"), screen::close);
  }

  /** Gives the line under the button's label. */
  private El addSlot(Screen screen, SaveSlots.Slot slot, Runnable action) {
    return screen.body().button("button", words.text(slot.label()), action).add("small", "");
  }
}
