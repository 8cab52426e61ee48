package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.net.Desync;

/** Tells a player that their page has drifted twice, and offers the replay that shows how. */
public final class DesyncScreen {
  private final Widgets widgets;
  private final Message hashes;
  private final Replay replay;
  private final String worldText;

  /**
   * @param worldText empty if the world is bundled
   */
  public DesyncScreen(Widgets widgets, Desync desync, Replay replay, String worldText) {
    this.widgets = widgets;
    this.replay = replay;
    this.worldText = worldText;
    hashes =
        Message.of(
            "online.trouble.hashes",
            desync.tick(),
            desync.hash(),
            desync.runtime(),
            desync.otherHash(),
            desync.otherRuntime());
  }

  public void open(Runnable showLobby) {
    new TroubleScreen(widgets, Message.of("online.trouble.out-of-step"))
        .detail(hashes)
        .offer(true, "online.lobby.title", showLobby)
        .offer(true, "online.trouble.save-replay", this::save);
  }

  /** The file holds the host's own world, which whoever reads it will not have. */
  private void save() {
    if (worldText.isEmpty()) {
      saveIn("");
    } else {
      widgets.network.packWorld(worldText, link -> saveIn(link.stringValue()));
    }
  }

  private void saveIn(String world) {
    Setup setup = replay.setup().with("world", world).with("desync", hashes.toString());
    Replay whole = new Replay(replay.rules(), setup);
    replay.forEach(whole::add);
    widgets.stage.download("flatshade-desync.replay", whole.toText());
  }
}
