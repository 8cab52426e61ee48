package flatshade.web.shell;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.web.dom.Stage;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** Reads the element's attributes, and tells of any that made no difference. */
final class PageParameters {
  private static final List<String> OWN =
      List.of(
          "game",
          "runtime",
          "replay",
          "speed",
          "watch",
          "room-server",
          "stun",
          "turn",
          "turn-user",
          "turn-password");

  /** Names that one game or another knows. Each game's code is loaded without the other's. */
  private static final List<String> OF_SOME_GAME =
      Setup.EMPTY.list(
          "",
          "arena,mode,mission,difficulty,teams,allies,weapons,team-size,start-size,seconds,quality,"
              + "area,entrance,style,look,inspect,hud");

  private PageParameters() {}

  static Setup read(Stage stage) {
    Setup setup = Setup.EMPTY;
    JSArray<JSString> parameters = stage.getParameters();
    for (int i = 0; i < parameters.getLength(); i += 2) {
      setup = setup.with(parameters.get(i).stringValue(), parameters.get(i + 1).stringValue());
    }
    return setup;
  }

  static void check(Host host, Setup page, App app) {
    List<Parameter> known = new ArrayList<>(app.parameters(page));
    for (String name : OWN) {
      known.add(Parameter.of(name, true));
    }
    ParameterCheck check = new ParameterCheck(page, known, OF_SOME_GAME);
    for (Message warning : check.warnings) {
      warn(host, warning);
    }
    for (Message stranger : check.strangers) {
      log(host.words().text(stranger));
    }
  }

  /** For the visitor to see, and for the page's author to find later. */
  static void warn(Host host, Message warning) {
    String text = host.words().text(warning);
    host.notices().also(text);
    log(text);
  }

  @JSBody(params = "text", script = "console.warn('Flatshade: ' + text);")
  private static native void log(String text);
}
