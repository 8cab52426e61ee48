package flatshade.web.storage;

import java.util.ArrayList;
import java.util.List;

/** The rows of the settings screen: those that both games share, then any that a game adds. */
public final class Settings {
  private final Store store;
  private final List<Setting> all = new ArrayList<>();

  public final Setting effectsVolume;
  public final Setting musicVolume;
  public final Setting gameSpeed;
  public final Setting sensitivity;
  public final Setting invertLook;

  /** No shake, bob or sweeping camera. */
  public final Setting reducedMotion;

  /** No flash of the screen or of anything large. */
  public final Setting noFlashing;

  public Settings(Store store, boolean prefersReducedMotion) {
    this.store = store;
    effectsVolume = percent("effects", "Sound effects", 0, 100, 10, 80);
    musicVolume = percent("music", "Music", 0, 100, 10, 50);
    gameSpeed = percent("speed", "Game speed", 50, 150, 10, 100);
    sensitivity = percent("sensitivity", "Look sensitivity", 25, 300, 25, 100);
    invertLook = toggle("invert", "Invert look", false);
    reducedMotion = toggle("reduced-motion", "Reduced motion", prefersReducedMotion);
    noFlashing = toggle("no-flashing", "No flashing", prefersReducedMotion);
  }

  /** Adds a row. The chosen option is stored by its text, so options can be added later. */
  public Setting choice(String name, String label, List<String> options, int fallback) {
    Setting setting = new Setting(store, "settings/" + name, label, options, fallback);
    all.add(setting);
    return setting;
  }

  public Setting toggle(String name, String label, boolean fallback) {
    return choice(name, label, List.of("Off", "On"), fallback ? 1 : 0);
  }

  public List<Setting> all() {
    return all;
  }

  /** Takes up what an import or another tab has stored. */
  public void reload() {
    for (Setting setting : all) {
      setting.reload();
    }
  }

  private Setting percent(String name, String label, int least, int most, int step, int fallback) {
    List<String> options = new ArrayList<>();
    for (int value = least; value <= most; value += step) {
      options.add(value + "%");
    }
    return choice(name, label, options, options.indexOf(fallback + "%"));
  }
}
