package flatshade.web.storage;

import flatshade.engine.messages.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  private @Nullable Setting voicesVolume;

  public Settings(Store store, boolean prefersReducedMotion) {
    this.store = store;
    effectsVolume = percent("effects", Message.of("shell.settings.effects"), 0, 100, 10, 80);
    musicVolume = percent("music", Message.of("shell.settings.music"), 0, 100, 10, 50);
    gameSpeed = percent("speed", Message.of("shell.settings.speed"), 50, 150, 10, 100);
    sensitivity =
        percent("sensitivity", Message.of("shell.settings.sensitivity"), 25, 300, 25, 100);
    invertLook = toggle("invert", Message.of("shell.settings.invert"), false);
    reducedMotion =
        toggle("reduced-motion", Message.of("shell.settings.reduced-motion"), prefersReducedMotion);
    noFlashing =
        toggle("no-flashing", Message.of("shell.settings.no-flashing"), prefersReducedMotion);
  }

  /** Adds a row, which starts at the option with the index {@code fallback}. */
  public Setting choice(String name, Message label, List<Option> options, int fallback) {
    Setting setting = new Setting(store, "settings/" + name, label, options, fallback);
    all.add(setting);
    return setting;
  }

  public Setting toggle(String name, Message label, boolean fallback) {
    return choice(
        name, label, Option.list("shell.settings.toggle.", "off", "on"), fallback ? 1 : 0);
  }

  /** Adds a volume for speech beside the other two, for a game that has any. */
  public void offerVoices(Message label) {
    voicesVolume = percent("voices", label, 0, 100, 10, 70);
    all.add(all.indexOf(musicVolume) + 1, all.remove(all.size() - 1));
  }

  public double voicesShare() {
    return voicesVolume == null ? 0 : voicesVolume.share();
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

  private Setting percent(String name, Message label, int least, int most, int step, int fallback) {
    List<Option> options = new ArrayList<>();
    for (int value = least; value <= most; value += step) {
      options.add(new Option(Integer.toString(value), Message.of("shell.settings.percent", value)));
    }
    return choice(name, label, options, (fallback - least) / step);
  }
}
