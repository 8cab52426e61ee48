package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.net.client.Client;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.Opener;
import flatshade.web.stackmates.StackmatesApp;
import flatshade.web.stackmates.menus.Launcher;
import flatshade.web.stackmates.menus.Menus;

/**
 * Turns what the host picks in a lone player's menus, or drops on the page, into the room's plan.
 */
final class Planner implements Launcher {
  final Menus menus;
  private final Host host;
  private final Client client;
  private final Runnable showLobby;
  private final Opener opener;

  Planner(Host host, StackmatesApp game, Client client, Runnable showLobby) {
    this.host = host;
    this.client = client;
    this.showLobby = showLobby;
    menus = new Menus(host, game.actions, game.party, game.progress, this);
    opener =
        Proposal.opener(
            host,
            proposal -> {
              client.plan(proposal.plan());
              showLobby.run();
            });
  }

  /** The plan's teams and mode are kept if they suit the file. */
  void open(String name, byte[] bytes) {
    opener.beginFetched(client.lobby().plan().setup(), name, bytes);
  }

  @Override
  public void play(Setup setup) {
    host.load(() -> opener.beginChosen(setup));
  }

  @Override
  public Message playLabel() {
    return Message.of("online.lobby.use");
  }

  @Override
  public void playAgain() {
    showLobby.run();
  }

  @Override
  public void teach() {
    showLobby.run();
  }

  @Override
  public void showTitle() {
    showLobby.run();
  }
}
