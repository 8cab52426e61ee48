package flatshade.web.shell;

import flatshade.engine.messages.Message;
import flatshade.engine.world.World;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import flatshade.web.screens.Screen;
import flatshade.web.storage.OpenedWorlds;
import org.jspecify.annotations.Nullable;

/** The ways to other people: the world in play, to keep, edit or send; links; and rooms. */
public final class Sharing {
  private final Host host;
  private final Stage stage;
  private @Nullable World world;
  private String title = "";
  private String text = "";
  private Runnable editCopy = () -> {};
  private boolean draft;

  Sharing(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
  }

  /**
   * A world has begun. It is taken to be bundled until one of the {@code cameFrom} methods is
   * called.
   *
   * @param folder where it would be, such as {@code freescape/}
   */
  @SuppressWarnings("ReferenceEquality") // A restart plays the very same world.
  public void playing(World begun, String folder) {
    if (begun != world) {
      world = begun;
      title = begun.name();
      text = "";
      editCopy = () -> editBundled(folder + begun.areas().get(0).label().origin().file());
    }
  }

  public void cameFromText(byte[] bytes) {
    cameFromText(TextDecoder.decode(bytes));
  }

  public void cameFromText(String written) {
    text = written;
    editCopy = () -> editText(written);
  }

  /** A commercial game gets no link, so the editor finds it among this device's files. */
  public void cameFromGameFile(String key, String name, byte[] bytes) {
    editCopy = () -> host.files().remember(key, name, bytes, () -> edit("file", key));
  }

  /** The text of the world in play; empty if it is bundled, or a commercial game. */
  public String text() {
    return text;
  }

  /**
   * Adds the world in play to the list of those opened, unless it is a draft that is being tried.
   *
   * @param name stands for the title of a world that has none
   * @param teams as in {@link OpenedWorlds.Entry}
   * @return its id in the list; empty if it is not there
   */
  public String keep(String name, int teams) {
    if (draft || text.isEmpty()) {
      return "";
    }
    String known = title.isEmpty() ? name : title;
    String id = host.worlds().keep(known, teams, text, System.currentTimeMillis());
    if (id.isEmpty()) {
      host.notices().also(host.words().text("shell.files.too-large-to-list", known));
    }
    return id;
  }

  /** Whether the file that is about to be opened is one that its author is working on. */
  void setDraft(boolean working) {
    draft = working;
  }

  /** Adds a button that opens the editor on the world in play. */
  public void addEditButton(Screen screen) {
    if (world != null) {
      addEditButton(screen, () -> editCopy.run());
    }
  }

  /** Adds the same button for some other world, if there is an editor to go to. */
  public void addEditButton(Screen screen, Runnable action) {
    if (stage.canEdit()) {
      screen.button(host.words().text("shell.menu.edit-copy"), action);
    }
  }

  /** Takes a path such as {@code freescape/borehole.world}. */
  public void editBundled(String path) {
    edit("bundled", path);
  }

  public void editText(String written) {
    edit("text", written);
  }

  /** The address of the site's own page with some parameters; empty where it has no pages. */
  public String linkTo(String parameters) {
    return stage.linkTo(parameters);
  }

  /** Puts what an element shows on the clipboard. If the browser refuses, it is left selected. */
  public void copy(El holder, Runnable copied, Message refused) {
    stage.copy(
        holder.node(),
        none -> copied.run(),
        none -> host.notices().show(host.words().text(refused)));
  }

  /** False in a page that was packed into one file. */
  public boolean canGoOnline() {
    return stage.canGoOnline();
  }

  /** Starts again in the program that has networking, to make a room. */
  public void goOnline() {
    stage.setOnline(true);
  }

  private void edit(String kind, String source) {
    stage.editCopy(
        kind,
        source,
        title,
        none -> host.notices().show(host.words().text("shell.menu.no-editor")));
  }
}
