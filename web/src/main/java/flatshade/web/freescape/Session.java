package flatshade.web.freescape;

import flatshade.engine.scene.sound.Speaker;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Story;
import flatshade.freescape.styles.modern.view.SoundBank;
import flatshade.web.freescape.hud.Hud;
import flatshade.web.freescape.menus.Menus;
import flatshade.web.freescape.play.GameView;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;

/** A game with the saves, HUD and menus that belong to it alone. */
record Session(GameView view, SaveSlots saves, Hud hud, Menus menus) {
  void tellOpening() {
    hud.tell(Story.opening(view.simulation), saves.read(SaveSlots.AUTO) != null);
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  boolean ticked(Speaker speaker) {
    boolean changed = view.ticked();
    hud.ticked();
    saves.ticked(view.simulation);
    SoundBank.play(view.simulation.panel().events(), speaker);
    return changed;
  }

  void paused(Screen screen) {
    saves.paused(view.simulation);
    menus.fillPause(screen);
  }

  void ended(Speaker speaker) {
    if (view.simulation.ending() == Ending.WON) {
      speaker.play(SoundBank.VICTORY);
    }
    menus.openEnding();
  }
}
