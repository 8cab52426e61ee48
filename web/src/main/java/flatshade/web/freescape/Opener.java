package flatshade.web.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.LoadReport;
import flatshade.freescape.core.Story;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Found;
import flatshade.web.dom.El;
import flatshade.web.dom.KeptFile;
import flatshade.web.freescape.display.PictureSettings;
import flatshade.web.freescape.menus.ReportScreen;
import flatshade.web.freescape.play.SaveSlots;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.storage.OpenedWorlds;
import java.util.List;
import java.util.function.Consumer;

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
        Parameter.of("character", true, "prince", "princess"),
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
              (name, bytes) -> choose(name, bytes, "", world -> begin(world, setup)),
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

  /** Opens a file that was dropped or chosen; an edit carries on the game in play, if it can. */
  void open(String name, byte[] bytes, boolean edit) {
    choose(
        name,
        bytes,
        "",
        world -> {
          if (!edit || !games.edit(world)) {
            startDropped(world, name, bytes);
          }
        });
    if (WorldText.isWorldText(bytes)) {
      keep(name);
    }
  }

  void openLink(String name, byte[] bytes) {
    play(WorldText.parse(name, bytes), name, bytes, world -> begin(world, host.setup()));
    keep(name);
  }

  /** Asks which of a file's worlds is meant, unless it has one, or was remembered for one. */
  private void choose(String name, byte[] bytes, String keptAs, Consumer<World> then) {
    List<Found> found = Worlds.find(bytes, name);
    for (Found each : found) {
      if (found.size() == 1 || (!keptAs.isEmpty() && isKeptAs(each, name, keptAs))) {
        play(each.world(), name, bytes, then);
        return;
      }
    }
    Screen screen = host.screens().open(words.text("freescape.files.which"), "story which");
    screen.text(words.text("freescape.files.holds", name, found.size()));
    for (Found each : found) {
      Runnable play =
          () -> {
            World world = each.world();
            screen.close();
            play(world, name, bytes, then);
          };
      El button =
          each.equals(found.get(0))
              ? screen.primary(each.title(), () -> host.load(play))
              : screen.button(each.title(), () -> host.load(play));
      button.add("small", "").text(each.member());
    }
    if (games.session() == null) {
      screen.onBack(() -> {});
    } else {
      screen.button(words.text("shell.menu.back"), screen::close);
    }
  }

  private void play(World world, String name, byte[] bytes, Consumer<World> start) {
    start.accept(world);
    if (Story.isOriginal(world)) {
      host.sharing().cameFromGameFile(keyOf(world, name), name, bytes);
    } else {
      host.sharing().cameFromText(bytes);
    }
  }

  /** An arena that is only being looked at is not this game's to keep. */
  private void keep(String name) {
    if (games.session() != null) {
      host.sharing().keep(name, OpenedWorlds.FREESCAPE);
    }
  }

  private static boolean isKeptAs(Found found, String name, String key) {
    try {
      return keyOf(found.world(), name).equals(key);
    } catch (BadInput neverPlayed) {
      return false;
    }
  }

  private static String keyOf(World world, String name) {
    return SaveSlots.idOf(world) + "/" + name;
  }

  /** A page's parameters go straight into play, so what the file lacks is only mentioned. */
  private void begin(World world, Setup setup) {
    games.begin(world, setup);
    List<Message> faults = new LoadReport(world).faults();
    if (!faults.isEmpty()) {
      host.notices().also(words.text("freescape.report.notice", faults.get(0)));
    }
  }

  private void startDropped(World world, String name, byte[] bytes) {
    Setup setup = host.setup().with("menu", "").with("replay", "");
    // A place that the page named is in the page's own world, if it has one.
    boolean placed = games.session() == null && !setup.has("world");
    games.offer(world, placed ? setup : setup.with("area", "").with("entrance", "").with("at", ""));
    remember(world, name, bytes);
    if (!new LoadReport(world).faults().isEmpty()) {
      ReportScreen.open(host, world, true);
    }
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
        choose(
            file.getName(),
            bytes,
            file.getKey(),
            world -> {
              begin(world, setup);
              remember(world, file.getName(), bytes);
            });
        return;
      }
    }
    askForFile(setup.has("file"));
  }

  /** A newer copy of a world takes the older one's place. An arena is not this game's to keep. */
  private void remember(World world, String name, byte[] bytes) {
    if (games.session() != null) {
      host.files().remember(keyOf(world, name), name, bytes, this::listRecent);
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
    choose(
        file.getName(), bytes, file.getKey(), world -> startDropped(world, file.getName(), bytes));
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
