package flatshade.web.freescape;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.database.Worlds;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import java.util.function.BiConsumer;

/** Finds the world that the page asks for: bundled, at an address, or remembered. */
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

  /** Only one file is kept, and a world that is being written must not push out a game. */
  void remember(String name, byte[] bytes) {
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
