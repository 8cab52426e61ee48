package flatshade.web.freescape;

import flatshade.web.dom.Stage;
import flatshade.web.shell.Host;
import org.teavm.jso.JSExport;

/** The Freescape player's entry point. */
public final class FreescapeMain {
  private FreescapeMain() {}

  @JSExport
  public static void start(Stage stage) {
    Host.run(stage, host -> new FreescapeApp(host, stage));
  }
}
