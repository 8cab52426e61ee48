package flatshade.web.stackmates;

import flatshade.web.dom.Stage;
import flatshade.web.shell.Host;
import org.teavm.jso.JSExport;

/** The entry point of the Stackmates download. */
public final class StackmatesMain {
  private StackmatesMain() {}

  @JSExport
  public static void start(Stage stage) {
    Host.run(stage, StackmatesApp::new);
  }
}
