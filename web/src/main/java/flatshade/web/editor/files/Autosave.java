package flatshade.web.editor.files;

import flatshade.engine.Names;
import flatshade.engine.world.edit.Manuscript;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.PlainObject;
import flatshade.web.editor.document.Document;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.drafts.Draft;
import flatshade.web.editor.drafts.Drafts;
import flatshade.web.editor.drafts.Revision;
import flatshade.web.editor.drafts.Sitting;
import flatshade.web.editor.page.Banner;
import flatshade.web.editor.page.PanelHost;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Saves the document soon after each change, and says how that went. */
public final class Autosave {
  private static final int DELAY_MILLIS = 400;

  private final PanelHost host;
  private final Document document;
  private final Drafts drafts;
  private final Banner banner = new Banner();
  private Sitting sitting;
  private boolean commercial;
  private boolean crlf;
  private String title = "";
  private int savedRevision;
  private boolean due;
  private boolean full;

  public Autosave(PanelHost host, Drafts drafts) {
    this.host = host;
    this.drafts = drafts;
    document = host.document();
    sitting = new Sitting(drafts, Autosave::newId, null);
    document.addFollower(changes -> schedule());
    host.page().on("hide", none -> flush());
    host.page().listen(Window.current(), "storage", event -> warn());
    host.page()
        .<DomEvent>listen(
            Window.current(),
            "beforeunload",
            event -> {
              if (!flush()) {
                event.preventDefault();
              }
            });
  }

  /**
   * Puts a text in the document. It becomes a draft, unless it is one, when it is first changed.
   */
  void begin(Draft draft, @Nullable Revision latest) {
    title = draft.title();
    sitting = new Sitting(drafts, Autosave::newId, latest);
    document.open(draft.text());
    commercial = draft.commercial() || (latest == null && Heading.isCommercial(document));
    crlf = draft.crlf();
    savedRevision = document.revision();
    full = false;
    warn();
  }

  /** Makes a draft of a text that a reload could not find again. */
  void keepAsOpened() {
    save();
    sitting.endStretch();
  }

  /** Saves now, if there is anything to save. False if the text is not safe. */
  public boolean flush() {
    if (document.revision() != savedRevision) {
      save();
    }
    return document.revision() == savedRevision;
  }

  /** The id of the draft; empty while there is none. */
  public String draft() {
    return sitting.draft();
  }

  public String status() {
    if (full) {
      return "Not saved";
    } else if (document.revision() != savedRevision) {
      return "Saving…";
    }
    return draft().isEmpty() ? "A copy, as yet unchanged" : "Saved on this device";
  }

  /** Whether the text is, or began as, a commercial game. */
  public boolean isCommercial() {
    return commercial || Heading.isCommercial(document);
  }

  public void download() {
    Draft draft = current();
    StringBuilder name = new StringBuilder();
    for (char letter : Names.fold(draft.title()).toCharArray()) {
      boolean plain =
          letter > '~' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
      if (plain || (letter == ' ' && !name.isEmpty())) {
        name.append(plain ? letter : '-');
      }
    }
    host.page().download((name.isEmpty() ? "untitled" : name) + ".world", draft.file());
  }

  private Draft current() {
    Manuscript manuscript = document.manuscript();
    title = manuscript == null ? title : Heading.title(manuscript);
    return new Draft(System.currentTimeMillis(), title, commercial, crlf, document.text());
  }

  private void schedule() {
    if (!due) {
      due = true;
      // A reload keeps the address that it began with, so that must name the draft at once.
      host.page()
          .later(
              draft().isEmpty() ? 0 : DELAY_MILLIS,
              none -> {
                due = false;
                flush();
              });
    }
  }

  private void save() {
    String before = draft();
    Sitting.Outcome outcome = sitting.save(current());
    full = outcome == Sitting.Outcome.NO_ROOM;
    savedRevision = full ? savedRevision : document.revision();
    if (!draft().equals(before)) {
      host.page().setAddress(PlainObject.empty().put("draft", draft()));
    }
    if (outcome == Sitting.Outcome.FORKED) {
      host.say(
          "Another tab changed that draft, so this is now a draft of its own. Open lists both.");
    }
    warn();
  }

  private void warn() {
    if (full) {
      banner.show(
          "Not saved: this browser's storage is full or blocked. Download the text, or delete a draft under Open.",
          "Download",
          this::download);
    } else if (sitting.isOvertaken()) {
      banner.show(
          "This draft has changed in another tab. A change here will start a draft of its own.",
          "Show the latest",
          () -> Window.current().getLocation().reload());
    } else {
      banner.hide();
    }
  }

  private static String newId() {
    return Integer.toString((int) (Math.random() * Integer.MAX_VALUE), Character.MAX_RADIX);
  }
}
