package flatshade.web.shell;

import flatshade.engine.messages.Message;
import flatshade.web.dom.Stage;
import flatshade.web.storage.Option;
import flatshade.web.storage.Setting;
import java.util.List;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/**
 * The choice of language. The page reads it before a game loads, so a change starts the game anew.
 */
final class LanguageSetting {
  private final Host host;
  private final Stage stage;
  private final Setting setting;
  private int applied;

  LanguageSetting(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
    List<Option> options = Option.list("shell.settings.language.", "auto");
    JSArray<JSString> choices = stage.getLanguage().getChoices();
    for (int i = 0; i < choices.getLength(); i += 2) {
      options.add(
          new Option(
              choices.get(i).stringValue(), Message.verbatim(choices.get(i + 1).stringValue())));
    }
    setting = host.settings().choice("language", Message.of("shell.settings.language"), options, 0);
    applied = setting.index();
  }

  /**
   * @param playing whether starting anew would lose a game
   */
  void apply(boolean playing) {
    if (setting.index() == applied) {
      return;
    }
    applied = setting.index();
    if (playing) {
      host.notices().show(host.words().text("shell.settings.language-later"));
    } else {
      stage.changeLanguage();
    }
  }
}
