package flatshade.web.online;

import flatshade.web.dom.Stage;
import flatshade.web.online.link.Network;
import flatshade.web.shell.Host;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;

/** The entry point of the download that has all of Stackmates, and networking too. */
public final class OnlineMain {
  private OnlineMain() {}

  @JSExport
  public static void start(Stage stage) {
    Host.run(stage, host -> new OnlineApp(host, stage, networkOf(stage)));
  }

  @JSBody(params = "stage", script = "return stage.network;")
  private static native Network networkOf(Stage stage);
}
