package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.web.dom.Lists;
import flatshade.web.dom.Stage;
import flatshade.web.dom.Upload;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.core.JSArray;

/** Files that were dropped or chosen together: one is played, and saves are offered for import. */
final class Drop {
  private final Host host;
  private final Stage stage;
  private final List<Upload> games = new ArrayList<>();
  private final List<Upload> exports = new ArrayList<>();

  Drop(Host host, Stage stage, JSArray<Upload> files) {
    this.host = host;
    this.stage = stage;
    for (Upload file : Lists.of(files)) {
      (Imports.isExport(file) ? exports : games).add(file);
    }
  }

  /**
   * @param first whether the run begins with these files
   */
  void open(App app, boolean first) {
    List<String> refusals = new ArrayList<>();
    if (!playOne(app, first, refusals)) {
      if (first && !exports.isEmpty()) {
        showTitle(app);
      }
      if (!refusals.isEmpty()) {
        host.refuse(String.join("\n", refusals), false);
      }
    }
    for (Upload file : exports) {
      host.attempt(() -> new Imports(host, file, () -> {}).offer(file.getName()));
    }
  }

  private void showTitle(App app) {
    app.start(host.setup().with("menu", "main"));
    stage.setFiles(new JSArray<>());
  }

  /** Plays the first file that can be played, and notes what is wrong with those before it. */
  private boolean playOne(App app, boolean first, List<String> refusals) {
    for (Upload file : games) {
      try {
        host.sharing().setDraft(file.isEdit());
        if (file.isLinked()) {
          app.openLink(file.getName(), Uploads.bytes(file));
        } else {
          app.open(file.getName(), Uploads.bytes(file), file.isEdit() && !first);
        }
        played(file);
        return true;
      } catch (BadInput refusal) {
        Message named = Message.of("shell.files.named", file.getName(), refusal.reason());
        refusals.add(host.words().text(games.size() > 1 ? named : refusal.reason()));
      }
    }
    return false;
  }

  private void played(Upload file) {
    JSArray<Upload> again = new JSArray<>();
    again.push(file);
    stage.setFiles(again);
    host.notices().unpin();
    List<String> others = new ArrayList<>();
    for (Upload other : games) {
      others.add(other.getName());
    }
    others.remove(file.getName());
    if (!others.isEmpty()) {
      String left = String.join(", ", others);
      host.notices().also(host.words().text("shell.files.one-of-several", file.getName(), left));
    }
  }
}
