package flatshade.web.freescape;

import flatshade.engine.scene.sound.Speaker;
import flatshade.freescape.modern.view.SoundBank;
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Story;
import flatshade.web.freescape.hud.Hud;
import flatshade.web.freescape.menus.Menus;
import flatshade.web.freescape.play.Play;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;

/** A game with the saves, HUD and menus that belong to it alone. */
record Session(Play play, SaveSlots saves, Hud hud, Menus menus) {
  void tellOpening() {
    hud.tell(Story.opening(play.world), saves.read(SaveSlots.AUTO) != null);
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  boolean ticked(Speaker speaker) {
    boolean changed = play.ticked();
    hud.ticked();
    saves.ticked(play.expedition);
    SoundBank.play(play.expedition.panel().events(), speaker);
    return changed;
  }

  void paused(Screen screen) {
    saves.paused(play.expedition);
    menus.fillPause(screen);
  }

  void ended(Speaker speaker) {
    if (play.expedition.ending() == Ending.WON) {
      speaker.play(SoundBank.VICTORY);
    }
    menus.openEnding();
  }
}
