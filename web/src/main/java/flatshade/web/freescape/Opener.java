package flatshade.web.freescape;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.database.Worlds;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.function.BiConsumer;

/** Finds the world to play: bundled, at an address, remembered or dropped. */
final class Opener {
  private final Host host;
  private final BiConsumer<World, Setup> begin;

  Opener(Host host, BiConsumer<World, Setup> begin) {
    this.host = host;
    this.begin = begin;
  }

  void start(Setup setup) {
    BiConsumer<String, byte[]> arrived =
        (name, bytes) -> begin.accept(Worlds.open(bytes, name), setup);
    if (setup.text("menu", "").equals("remembered")) {
      host.files().recall(arrived, this::askForFile);
      return;
    }
    String name = setup.text("world", Worlds.BUNDLED.get(0));
    World bundled = Worlds.bundled(name);
    if (bundled != null) {
      begin.accept(bundled, setup);
    } else {
      host.files().fetch(name, arrived);
    }
  }

  /** Begins the world of a file that was dropped or chosen. */
  void startDropped(World world, String name, byte[] bytes, boolean first) {
    Setup setup = host.setup().with("menu", "").with("replay", "");
    // A place that the page named is in the page's own world, if it has one.
    boolean placed = first && !setup.has("world");
    begin.accept(
        world, placed ? setup : setup.with("area", "").with("entrance", "").with("at", ""));
    // Only one file is kept, and a world that is being written must not push out a game.
    if (!WorldText.isWorldText(bytes)) {
      host.files().remember(name, bytes);
    }
  }

  private void askForFile() {
    Screen screen = host.screens().open("Open a game", "story").onBack(() -> {});
    screen.text("Drop a Freescape game file or a world here. It stays on your device.");
    screen.primary("Choose file", host.files()::choose);
    screen.button("Play Borehole", () -> start(Setup.EMPTY.with("menu", "main")));
  }
}
