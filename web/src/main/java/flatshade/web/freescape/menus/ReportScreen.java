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

/** What was found in a game file, for the player to read and to copy. */
public final class ReportScreen {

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
    screen.text(words.text("freescape.report.safe"));
    screen.primary(
        words.text(justOpened ? "freescape.report.play" : "shell.menu.back"), screen::close);
    screen.button(
        words.text("freescape.report.copy"),
        () ->
            host.sharing()
                .copy(
                    report,
                    () -> host.notices().show(words.text("freescape.report.copied")),
                    Message.of("freescape.report.not-copied")));
  }
}
