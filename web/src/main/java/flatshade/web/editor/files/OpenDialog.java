package flatshade.web.editor.files;

import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Library;
import flatshade.web.dom.El;
import flatshade.web.editor.drafts.Draft;
import flatshade.web.editor.drafts.Drafts;
import flatshade.web.editor.drafts.Revision;
import flatshade.web.editor.page.Dialog;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.Page;
import flatshade.web.storage.Backup;
import flatshade.web.storage.Store;
import java.util.List;

/** All that can be opened: templates, drafts and their histories, bundled worlds and files. */
public final class OpenDialog {
  private static final List<String> ABOUT_TEMPLATES =
      List.of(
          "A Stackmates yard for two teams",
          "Goals, waves and a rescue",
          "One room, to build a first-person game from",
          "A whole first-person game, to take apart");

  private final Page page;
  private final Dialog dialog;
  private final Store store;
  private final Drafts drafts;
  private final Opener opener;
  private final Autosave autosave;

  public OpenDialog(Page page, Dialog dialog, Store store, Opener opener, Autosave autosave) {
    this.page = page;
    this.dialog = dialog;
    this.store = store;
    this.opener = opener;
    this.autosave = autosave;
    drafts = new Drafts(store);
  }

  public void show() {
    autosave.flush();
    El box = dialog.open("Open");
    box.add("h3", "").text("Start from a template");
    El templates = box.div("templates");
    for (int i = 0; i < Opener.TEMPLATES.size(); i++) {
      String id = Opener.TEMPLATES.get(i);
      El button = templates.add("button", "").onClick(() -> opener.openBundled("template", id));
      button.add("b", "").text(English.capitalised(id));
      button.add("small", "").text(ABOUT_TEMPLATES.get(i));
    }
    box.add("h3", "").text("Or from a copy");
    addBundled(box, "An arena", "arena", Library.arenas());
    addBundled(box, "A mission", "mission", Library.missions());
    El copies = box.div("line");
    for (String id : Worlds.BUNDLED) {
      copies.button("", English.capitalised(id), () -> opener.openBundled("world", id));
    }
    copies.button("", "A file…", page::chooseFile);
    addDrafts(box);
  }

  private void addBundled(El box, String prompt, String kind, List<Library.Entry> entries) {
    El menu = Dom.menu(box, prompt);
    entries.forEach(
        entry -> menu.button("", entry.title(), () -> opener.openBundled(kind, entry.id())));
  }

  private void addDrafts(El box) {
    List<Revision> all = drafts.all();
    box.add("h3", "").text("Your drafts");
    for (Revision revision : all) {
      El row = addRevision(box, revision);
      row.button("quiet", "History", () -> showHistory(revision.draft()));
      if (!revision.draft().equals(autosave.draft())) {
        El delete = row.add("button", "quiet").text("Delete");
        delete.onClick(
            () ->
                delete
                    .text("Delete for good?")
                    .onClick(
                        () -> {
                          drafts.delete(revision.draft());
                          show();
                        }));
      }
    }
    box.add("p", "aside")
        .text(
            all.isEmpty()
                ? "Whatever you change is saved here as you go."
                : "Drafts stay in this browser, which may clear them. An export keeps them, with your saves.");
    if (!all.isEmpty()) {
      box.button("", "Export saves", () -> page.download("flatshade-saves.txt", Backup.of(store)));
    }
  }

  private void showHistory(String draft) {
    El box = dialog.open("History");
    box.add("p", "aside")
        .text("Opening an earlier version makes it the latest, and keeps the others.");
    drafts.history(draft).forEach(revision -> addRevision(box, revision));
    box.div("line").button("", "Back", this::show);
  }

  private El addRevision(El box, Revision revision) {
    Draft draft = drafts.read(revision);
    El row = box.div("draft");
    El button = row.add("button", "").onClick(() -> opener.openDraft(revision));
    button.add("b", "").text(draft.title().isEmpty() ? "Untitled" : draft.title());
    String when = drafts.isDamaged(revision) ? "Damaged" : Dom.date((double) draft.saved());
    button
        .add("small", "")
        .text(when + " · " + English.counted(draft.text().length(), "character"));
    return row;
  }
}
