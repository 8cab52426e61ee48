package flatshade.e2e.online;

import flatshade.e2e.browsers.BareChromium;
import flatshade.e2e.browsers.Desktop;
import flatshade.e2e.online.Island.Router;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A room in a page, and a guest in another home. */
class RoutersTest {
  private static final int LATE_SECONDS = 60;

  @RegisterExtension final Island island = new Island();

  @Test
  void betweenStrictRoutersTheRelayCarriesTheMatch() throws Exception {
    Process coturn = island.startCoturn();
    try (BareChromium here = at(Router.STRICT);
        BareChromium there = at(Router.STRICT)) {
      Player host = Player.in(here);
      Player guest = Player.in(there);
      String reply = guest.answer(host.host(island, Island.TURN));
      guest.awaitWords("relay carries the game");
      host.admit(guest, reply);

      coturn.destroyForcibly();

      host.tab().until("!s.seats[1].present");
      guest.tab().until("s.online.play === 'held'");
    }
  }

  @Slow
  @Test
  void withoutTheServerThatTheirRoutersNeedBothAreToldWhy() throws Exception {
    island.startCoturn();
    try (BareChromium here = at(Router.STRICT);
        BareChromium there = at(Router.STRICT)) {
      Player host = Player.in(here);
      Player guest = Player.in(there);
      host.paste(guest.answer(host.host(island, Island.STUN)), "No route was found between");
      guest.awaitWords("Nothing has come through");

      Player unlucky = Player.in(here);
      unlucky.host(island, Island.TURN + "-mistyped");
      unlucky.awaitWords("stun or turn server did not answer");
    }
  }

  @Slow
  @Test
  void aChromiumGuestsReplyIsStillGoodAfterAMinute() throws Exception {
    try (BareChromium there = at(Router.ORDINARY)) {
      pasteLate(Player.in(there));
    }
  }

  @Slow
  @Test
  void aFirefoxGuestsReplyIsStillGoodAfterAMinute() throws Exception {
    try (Desktop desktop = island.desktop()) {
      pasteLate(island.firefox(desktop, island.home(Router.ORDINARY)));
    }
  }

  /** The match then goes on without the STUN server, which only told each its address. */
  private void pasteLate(Player guest) throws Exception {
    Process coturn = island.startCoturn();
    try (BareChromium here = at(Router.ORDINARY)) {
      Player host = Player.in(here);
      island.blockUdp(true);
      String reply = guest.answer(host.host(island, Island.STUN));
      TimeUnit.SECONDS.sleep(LATE_SECONDS);
      island.blockUdp(false);
      host.admit(guest, reply);

      coturn.destroyForcibly();

      guest.tab().until("s.tick > " + host.tab().read("s.tick + 60"));
    }
  }

  private BareChromium at(Router router) throws Exception {
    return new BareChromium(island.home(router));
  }
}
