package flatshade.web.freescape.display;

import flatshade.engine.messages.Message;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.web.gl.QualityChoice;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;

/** The look and the quality: the page's parameters, until the player chooses others. */
public final class PictureSettings {
  /** In the order of {@link Appearance}. */
  public static final Parameter LOOK =
      Parameter.of("look", true, "remastered", "flat-tones", "stipples");

  public static final Parameter QUALITY = new Parameter("quality", true, QualityChoice.IDS);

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
    lookSetting = choice(host, "shading", LOOK);
    qualitySetting = choice(host, "quality", QUALITY);
    lookSeen = lookSetting.index();
    qualitySeen = qualitySetting.index();
    appearance = APPEARANCES[LOOK.values().indexOf(LOOK.valueIn(host.setup(), lookSetting.id()))];
    quality = new QualityChoice(host.graphics());
    quality.ask(QUALITY.valueIn(host.setup(), qualitySetting.id()));
  }

  private static Setting choice(Host host, String key, Parameter parameter) {
    String message = "freescape.settings." + parameter.name();
    String[] ids = parameter.values().toArray(new String[0]);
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
