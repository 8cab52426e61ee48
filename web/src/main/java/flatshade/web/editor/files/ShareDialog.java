package flatshade.web.editor.files;

import flatshade.engine.world.World;
import flatshade.web.dom.El;
import flatshade.web.editor.document.Heading;
import flatshade.web.editor.page.Dialog;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.English;
import flatshade.web.editor.page.PanelHost;
import java.util.function.IntSupplier;

/** Makes the link, when it is asked for, and says how far it will travel. */
public final class ShareDialog {
  /** The longest message that chats usually take, and the longest address that Chrome shows. */
  private static final int LONGEST_IN_CHATS = 2_000;

  private static final int LONGEST_IN_BROWSERS = 32_000;

  private final PanelHost host;
  private final Dialog dialog;
  private final Autosave autosave;
  private final IntSupplier errors;

  public ShareDialog(PanelHost host, Dialog dialog, Autosave autosave, IntSupplier errors) {
    this.host = host;
    this.dialog = dialog;
    this.autosave = autosave;
    this.errors = errors;
  }

  public void show() {
    El box = dialog.open("Share").div("");
    if (autosave.isCommercial()) {
      box.add("p", "aside")
          .text(
              "This is a commercial game, which is not ours to pass on, so it gets no link. You can keep a copy for yourself.");
      addDownload(box, true);
      return;
    }
    host.page()
        .makeLink(
            host.document().text(),
            link -> {
              if (link == null) {
                box.add("p", "aside warning")
                    .text("This browser is too old to make links. Send the file.");
                addDownload(box, true);
              } else {
                fill(box, link.stringValue());
              }
            });
  }

  private void fill(El box, String link) {
    boolean tooLong = link.length() > LONGEST_IN_BROWSERS;
    if (errors.getAsInt() > 0) {
      box.add("p", "aside warning")
          .text(
              "The checks have found "
                  + English.counted(errors.getAsInt(), "error")
                  + ", so it may not play.");
    }
    if (tooLong) {
      box.add("p", "aside warning")
          .text(
              "This world is too large for a link to be relied on. Send the file, or put it on a site and link to index.html?"
                  + (Heading.isArena(host.document()) ? "game=stackmates&" : "")
                  + "world=ITS-ADDRESS.");
      addDownload(box, true);
    } else {
      box.add("p", "aside")
          .text("The link holds the whole world, and plays at once. Nothing is uploaded.");
    }
    addLink(box, link, !tooLong);
    box.add("h3", "").text("Play it");
    addWaysToPlay(box.div("line"), link);
    if (!tooLong) {
      box.add("h3", "").text("Keep it");
      addDownload(box, false);
    }
  }

  private void addLink(El box, String link, boolean leads) {
    El line = box.div("line");
    El field =
        line.add("input", "").attr("readonly", "").attr("aria-label", "Link").attr("value", link);
    field.onClick(() -> Dom.selectAll(field.node()));
    El copy = line.add("button", leads ? "primary" : "").text("Copy link");
    copy.onClick(
        () ->
            host.page()
                .copy(
                    field.node(),
                    none -> copy.text("Copied"),
                    none -> copy.text("Copy it by hand")));
    if (leads) {
      copy.focus();
    }
    boolean fits = link.length() <= LONGEST_IN_CHATS;
    box.add("p", fits ? "aside" : "aside warning")
        .text(
            link.length()
                + " characters. "
                + (fits
                    ? "That fits in a chat message."
                    : "Chats may cut a link of over 2,000, and a file is safer."));
  }

  private void addWaysToPlay(El line, String link) {
    World world = host.document().world();
    addWay(line, "Alone", link, "");
    if (world != null && Heading.isArena(host.document())) {
      String with = Heading.isMission(world) ? "%2B" : ",";
      addWay(line, "Split screen", link, "?teams=you" + with + "you");
      addWay(line, "Online", link, "?online=new&teams=you" + with + "friend");
    }
  }

  private static void addWay(El line, String label, String link, String query) {
    line.add("a", "button")
        .attr("href", link.replace("#", query + "#"))
        .attr("target", "_blank")
        .text(label);
  }

  private void addDownload(El box, boolean leads) {
    box.div("line").button(leads ? "primary" : "", "Download the file", autosave::download);
  }
}
