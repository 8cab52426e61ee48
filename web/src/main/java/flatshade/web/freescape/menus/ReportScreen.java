package flatshade.web.freescape.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.world.World;
import flatshade.freescape.LoadReport;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** What was found in a game file, for the player to read and to copy. */
public final class ReportScreen {
  /** Is told whether the text was copied. */
  @JSFunctor
  interface Outcome extends JSObject {
    void copied(boolean done);
  }

  private ReportScreen() {}

  /** The game has not begun if the file was opened just now. */
  public static void open(Host host, World world, boolean justOpened) {
    Messages words = host.words();
    List<String> lines = new ArrayList<>();
    for (Message line : new LoadReport(world).lines()) {
      lines.add(words.text(line));
    }
    String title = words.text(justOpened ? "freescape.report.half" : "freescape.report.title");
    Screen screen = host.screens().open(title, "story");
    El report = screen.body().add("pre", "report").text(String.join("\n", lines));
    El status = screen.text(words.text("freescape.report.safe")).attr("role", "status");
    screen.primary(
        words.text(justOpened ? "freescape.report.play" : "shell.menu.back"), screen::close);
    Outcome tell =
        done ->
            status.text(
                words.text(done ? "freescape.report.copied" : "freescape.report.not-copied"));
    screen.button(words.text("freescape.report.copy"), () -> copy(report.node(), tell));
  }

  /** There is no clipboard on plain HTTP, and a frame may be refused it. */
  @JSBody(
      params = {"node", "tell"},
      script =
          """
      function select() {
        node.ownerDocument.getSelection().selectAllChildren(node);
        tell(false);
      }
      if (navigator.clipboard) {
        navigator.clipboard.writeText(node.textContent).then(function() { tell(true); }, select);
      } else {
        select();
      }""")
  private static native void copy(HTMLElement node, Outcome tell);
}
