package flatshade.web.freescape.display;

import flatshade.engine.messages.Message;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.web.gl.QualityChoice;
import flatshade.web.shell.Host;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.List;

/** The look and the quality: the page's parameters, until the player chooses others. */
final class PictureSettings {
  /** In the order of {@link Appearance}. */
  private static final List<String> LOOKS = List.of("remastered", "flat-tones", "stipples");

  private static final Appearance[] APPEARANCES = Appearance.values();

  final QualityChoice quality;

  private final Setting lookSetting;
  private final Setting qualitySetting;
  private Appearance appearance;
  private int lookSeen;
  private int qualitySeen;

  /** The graphics context must be open. */
  PictureSettings(Host host) {
    // The flat looks have been stored under this key since the first release.
    lookSetting = choice(host, "shading", "look", LOOKS.toArray(new String[0]));
    qualitySetting = choice(host, "quality", "quality", "auto", "high", "medium", "low", "lowest");
    lookSeen = lookSetting.index();
    qualitySeen = qualitySetting.index();
    appearance = APPEARANCES[LOOKS.indexOf(host.setup().choice("look", lookSetting.id(), LOOKS))];
    quality = new QualityChoice(host.graphics());
    quality.ask(host.setup().text("quality", qualitySetting.id()));
  }

  private static Setting choice(Host host, String key, String name, String... ids) {
    String message = "freescape.settings." + name;
    return host.settings().choice(key, Message.of(message), Option.list(message + ".", ids), 0);
  }

  Appearance appearance() {
    return appearance;
  }

  /** Takes up whatever the player has changed. */
  void refresh() {
    if (lookSeen != lookSetting.index()) {
      lookSeen = lookSetting.index();
      appearance = APPEARANCES[lookSeen];
    }
    if (qualitySeen != qualitySetting.index()) {
      qualitySeen = qualitySetting.index();
      quality.ask(qualitySetting.id());
    }
  }
}
