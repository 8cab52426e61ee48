package flatshade.web.freescape;

import flatshade.engine.scene.sound.Speaker;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Story;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.styles.modern.view.SoundBank;
import flatshade.web.freescape.hud.Hud;
import flatshade.web.freescape.menus.Menus;
import flatshade.web.freescape.play.Autosaver;
import flatshade.web.freescape.play.GameView;
import flatshade.web.freescape.play.SaveSlots;
import java.util.List;

/** A game with the saves, HUD and menus that belong to it alone. */
record Session(GameView view, SaveSlots saves, Autosaver autosaver, Hud hud, Menus menus) {
  boolean hasSave() {
    return saves.newest() != null;
  }

  void tellOpening() {
    hud.tell(Story.opening(view.simulation), hasSave());
  }

  /** Call after each tick. Says whether the style or the area has just changed. */
  boolean ticked(Speaker speaker) {
    boolean changed = view.ticked();
    hud.ticked();
    autosaver.ticked();
    List<PanelEvent> events = view.simulation.panel().events();
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).kind() == PanelEvent.Kind.PAGE) {
        menus.openPage(events.get(i).message());
      }
    }
    SoundBank.play(events, speaker);
    return changed;
  }

  void ended(Speaker speaker) {
    if (view.simulation.ending() == Ending.WON) {
      speaker.play(SoundBank.VICTORY);
    }
    menus.openEnding(autosaver.checkpoint());
  }
}
