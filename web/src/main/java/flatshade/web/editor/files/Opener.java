package flatshade.web.editor.files;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Found;
import flatshade.stackmates.Library;
import flatshade.web.dom.El;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Upload;
import flatshade.web.editor.drafts.Draft;
import flatshade.web.editor.drafts.Drafts;
import flatshade.web.editor.drafts.Revision;
import flatshade.web.editor.page.Dialog;
import flatshade.web.editor.page.Page;
import flatshade.web.editor.page.PanelHost;
import flatshade.web.shell.Uploads;
import flatshade.web.storage.Backup;
import flatshade.web.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Finds the text that the address, a file or a list names, and makes it the document. */
public final class Opener {
  static final List<String> TEMPLATES = List.of("arena", "mission", "room", "puzzle");

  /** Holds the hash of a text from when it is opened until it has been drawn. */
  private static final String OPENING = Store.OF_THIS_DEVICE + "editor-opening";

  private final PanelHost host;
  private final Page page;
  private final Store store;
  private final Drafts drafts;
  private final Autosave autosave;
  private final Dialog dialog;
  private final Consumer<Boolean> opened;
  private int request;
  private boolean waiting;

  /**
   * @param opened told of each new text, and whether that is safe to read
   */
  public Opener(
      PanelHost host, Store store, Autosave autosave, Dialog dialog, Consumer<Boolean> opened) {
    this.host = host;
    this.store = store;
    this.autosave = autosave;
    this.dialog = dialog;
    this.opened = opened;
    page = host.page();
    drafts = new Drafts(store);
    // A page that gets as far as closing has not hung.
    page.listen(Window.current(), "pagehide", event -> survived());
    page.on("address", none -> followAddress());
    page.<Upload>on("file", file -> attempt(() -> openFile(file, true)));
  }

  public boolean isWaiting() {
    return waiting;
  }

  /** The text that was opened has been read and drawn, so it can be trusted next time. */
  public void survived() {
    store.remove(OPENING);
  }

  public void followAddress() {
    waiting = true;
    page.readAddress(
        file ->
            attempt(
                () -> {
                  if (file != null) {
                    openFile(file, false);
                  } else if (host.document().openings() == 0) {
                    followParameters();
                  }
                }));
  }

  private void followParameters() {
    for (String kind : List.of("template", "arena", "mission", "world")) {
      if (!page.parameter(kind).isEmpty()) {
        openBundled(kind, page.parameter(kind));
        return;
      }
    }
    String named = page.parameter("draft");
    List<Revision> found = named.isEmpty() ? drafts.all() : drafts.history(named);
    if (!found.isEmpty()) {
      openDraft(found.get(0));
    } else if (named.isEmpty()) {
      openBundled("template", TEMPLATES.get(0));
    } else {
      throw new BadInput(
          "That draft is not on this device. To send a world to someone, use Share.");
    }
  }

  void openBundled(String kind, String name) {
    String folder =
        switch (kind) {
          case "template" -> "templates/";
          case "world" -> "freescape/";
          default -> "stackmates/" + kind + "s/";
        };
    List<String> names =
        switch (kind) {
          case "template" -> TEMPLATES;
          case "world" -> Worlds.BUNDLED;
          default -> Library.ids(kind.equals("arena") ? Library.arenas() : Library.missions());
        };
    String id = Setup.EMPTY.with(kind, name).choice(kind, "", names);
    int turn = ++request;
    waiting = true;
    page.fetchSource(
        folder + id + ".world",
        file -> {
          if (turn != request) {
            return;
          }
          waiting = false;
          if (file.getProblem().isEmpty()) {
            open(
                Draft.of(TextDecoder.decode(Uploads.bytes(file)), false),
                null,
                () -> page.setAddress(PlainObject.empty().put(kind, id)));
          } else {
            host.complain(file.getProblem());
          }
        });
  }

  /** An earlier revision is carried on from as the draft's latest. */
  void openDraft(Revision revision) {
    List<Revision> history = drafts.history(revision.draft());
    if (history.isEmpty()) {
      host.say("That draft has been deleted in another tab.");
      return;
    }
    Revision found = history.contains(revision) ? revision : history.get(0);
    open(
        drafts.read(found),
        history.get(0),
        () -> {
          page.setAddress(PlainObject.empty().put("draft", found.draft()));
          if (drafts.isDamaged(found)) {
            host.complain(
                "This draft was damaged, and here is what is left of it. Open lists its history.");
          }
          if (!found.equals(history.get(0))) {
            autosave.keepAsOpened();
          }
        });
  }

  /**
   * @param keep whether a reload would lose it, as it would not a link's
   */
  private void openFile(Upload file, boolean keep) {
    byte[] bytes = Uploads.bytes(file);
    Runnable then = keep ? autosave::keepAsOpened : () -> {};
    if (Backup.isBackup(TextDecoder.decode(Arrays.copyOf(bytes, Math.min(bytes.length, 32))))) {
      if (Backup.parse(TextDecoder.decode(bytes)).restore(store, false)) {
        host.say("The saves and drafts in that file are now on this device too.");
      } else {
        host.complain(
            "Not all of that file could be kept: this browser's storage is full or blocked.");
      }
      dialog.close();
    } else if (WorldText.isWorldText(bytes)) {
      open(Draft.of(TextDecoder.decode(file.getName(), bytes), false), null, then);
    } else {
      host.load(
          () ->
              attempt(
                  () ->
                      chooseGame(
                          Worlds.find(bytes, file.getName()),
                          PlainObject.of(file).text("title"),
                          then)));
    }
  }

  private void chooseGame(List<Found> games, String wanted, Runnable then) {
    for (Found game : games) {
      if (games.size() == 1 || Names.same(game.title(), wanted)) {
        openGame(game, then);
        return;
      }
    }
    El list = dialog.open("Which game?").div("templates");
    for (Found game : games) {
      El button = list.add("button", "").onClick(() -> attempt(() -> openGame(game, then)));
      button.add("b", "").text(game.title());
      button.add("small", "").text(game.member());
    }
  }

  private void openGame(Found game, Runnable then) {
    open(Draft.of(WorldText.write(game.world()), true), null, then);
  }

  private void open(Draft draft, @Nullable Revision latest, Runnable then) {
    if (autosave.flush()) {
      replaceDocument(draft, latest, then);
      return;
    }
    El box = dialog.open("This text is not saved");
    box.add("p", "aside")
        .text(
            "This browser's storage is full or blocked, so opening another would lose your changes.");
    El choices = box.div("line");
    choices.button("primary", "Download it", autosave::download);
    choices.button("", "Open the other", () -> replaceDocument(draft, latest, then));
  }

  private void replaceDocument(Draft draft, @Nullable Revision latest, Runnable then) {
    request++;
    dialog.close();
    String mark = Integer.toString(draft.text().hashCode());
    boolean safe = !mark.equals(store.read(OPENING));
    store.writeQuietly(OPENING, mark);
    autosave.begin(draft, latest);

    then.run();
    opened.accept(safe);
  }

  /** A refusal leaves the document alone, or if there is none yet, opens a template. */
  void attempt(Runnable action) {
    waiting = false;
    try {
      action.run();
    } catch (BadInput refusal) {
      dialog.close();
      host.complain(String.valueOf(refusal.getMessage()));
      if (host.document().openings() == 0) {
        openBundled("template", TEMPLATES.get(0));
      }
    }
  }
}
