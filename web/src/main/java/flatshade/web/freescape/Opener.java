package flatshade.web.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.database.Worlds;
import flatshade.web.dom.KeptFile;
import flatshade.web.freescape.display.PictureSettings;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import java.util.List;

/** Finds the world to play: bundled, at an address, remembered or dropped. */
final class Opener {
  private final Host host;
  private final Messages words;
  private final Games games;
  private List<KeptFile> recent = List.of();

  Opener(Host host, Games games) {
    this.host = host;
    this.games = games;
    words = host.words();
    listRecent();
  }

  static List<Parameter> parameters(Setup page) {
    boolean recalls = recalls(page);
    return List.of(
        Parameter.of("menu", !page.has("inspect"), "main", "settings", "remembered"),
        Parameter.of("file", recalls),
        Parameter.of("world", !recalls),
        Parameter.of("area", true),
        Parameter.of("entrance", true),
        Parameter.of("at", true),
        Parameter.of("seed", true),
        Parameter.of("style", true, "modern", "classic"),
        PictureSettings.LOOK,
        PictureSettings.QUALITY,
        Parameter.of("inspect", true, "1", "on", "true"),
        Parameter.of("hud", true, "off", "on"));
  }

  private static boolean recalls(Setup setup) {
    return Names.same(setup.text("menu", ""), "remembered");
  }

  void start(Setup setup) {
    if (recalls(setup)) {
      host.files().recall(files -> startRemembered(files, setup));
      return;
    }
    String address = setup.text("world", Worlds.BUNDLED.get(0));
    World bundled = Worlds.bundled(address);
    if (bundled != null) {
      games.begin(bundled, setup);
    } else {
      host.files()
          .fetch(
              address,
              (name, bytes) -> games.begin(Worlds.open(bytes, name), setup),
              refusal -> {
                throw withGuess(refusal, address);
              });
    }
  }

  private static BadInput withGuess(BadInput refusal, String address) {
    String meant = Spelling.nearest(address, Worlds.BUNDLED);
    return meant.isEmpty()
        ? refusal
        : new BadInput(Message.of("freescape.files.misspelt", refusal.reason(), meant));
  }

  /** Begins the world of a file that was dropped or chosen. */
  void startDropped(World world, String name, byte[] bytes) {
    Setup setup = host.setup().with("menu", "").with("replay", "");
    // A place that the page named is in the page's own world, if it has one.
    boolean placed = games.session() == null && !setup.has("world");
    games.offer(world, placed ? setup : setup.with("area", "").with("entrance", "").with("at", ""));
    remember(world, name, bytes);
  }

  void addFileButtons(Screen screen) {
    screen.button(words.text("freescape.files.open"), host.files()::choose);
    if (!recent.isEmpty()) {
      screen.button(words.text("freescape.files.recent"), this::openRecent);
    }
  }

  private void startRemembered(List<KeptFile> files, Setup setup) {
    for (KeptFile file : files) {
      if (file.getKey().equals(setup.text("file", file.getKey()))) {
        byte[] bytes = file.getBytes().copyToJavaArray();
        World world = Worlds.open(bytes, file.getName());
        games.begin(world, setup);
        remember(world, file.getName(), bytes);
        return;
      }
    }
    askForFile(setup.has("file"));
  }

  /** A newer copy of a world takes the older one's place. An arena is not this game's to keep. */
  private void remember(World world, String name, byte[] bytes) {
    if (games.session() != null) {
      host.files().remember(SaveSlots.idOf(world) + "/" + name, name, bytes, this::listRecent);
    }
  }

  private void listRecent() {
    host.files().recall(files -> recent = files);
  }

  private void openRecent() {
    Screen screen = host.screens().open(words.text("freescape.files.recent"), "slots");
    for (KeptFile file : recent) {
      screen.body().button("button", file.getName(), () -> reopen(file));
    }
    screen.button(words.text("shell.menu.back"), screen::close);
  }

  private void reopen(KeptFile file) {
    byte[] bytes = file.getBytes().copyToJavaArray();
    startDropped(Worlds.open(bytes, file.getName()), file.getName(), bytes);
  }

  private void askForFile(boolean gone) {
    Screen screen = host.screens().open(words.text("freescape.files.ask"), "story");
    screen.onBack(() -> {}).text(words.text(gone ? "freescape.files.gone" : "freescape.files.how"));
    screen.primary(words.text("freescape.files.choose"), host.files()::choose);
    screen.button(
        words.text("freescape.files.borehole"),
        () -> host.load(() -> start(Setup.EMPTY.with("menu", "main"))));
  }
}
