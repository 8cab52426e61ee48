package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.room.Loopback;
import flatshade.net.room.Rooms;
import flatshade.net.wire.Up;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbyTest extends RoomTestBase {
  @Test
  void aFriendIsInTheLobbyAtOnceAndAllSeeNamesLooksTeamsReadinessAndPings() {
    host = net.host(net.route());
    double opened = net.millis();
    guest = net.join(host, net.route().lag(100, 0, 0), 1);
    assertThat(net.millis() - opened).isLessThan(400);
    assertThat(guest.client.lobby().everyoneReady()).isFalse();

    guest.client.introduce(new Profile("Zoë <b>", "hat=3"));
    guest.client.sit(List.of(0, 1));
    guest.client.ready(true);
    net.run(3_000);

    Person seen = host.sees(guest);
    assertThat(seen.profile()).isEqualTo(new Profile("Zoë <b>", "hat=3"));
    assertThat(seen.teams()).containsExactly(0, 1);
    assertThat(seen.pingMillis()).isBetween(99, 101);
    assertThat(List.of(host.me().host(), seen.host())).containsExactly(true, false);
    assertThat(host.client.lobby().everyoneReady()).isTrue();
    assertThat(host.client.lobby().seated()).isEqualTo(3);
  }

  @Test
  void aNameIsTwentyWholeCharactersOnOneLine() {
    Profile profile = new Profile("  a\nb\u202E" + "🙂".repeat(30), "x".repeat(99));

    assertThat(profile.name()).isEqualTo("ab" + "🙂".repeat(18));
    assertThat(profile.look()).hasSize(64);
  }

  @Test
  void anIdHasNinetySixRandomBitsAfterItsServersName() {
    net = new Network(1, Rooms.Options.SERVER.at("north", "https://games.example/"));

    Client first = net.host(net.route()).client;

    assertThat(first.roomId()).matches("north-[0-9a-f]{24}");
    assertThat(first.site()).isEqualTo("https://games.example/");
    assertThat(net.host(net.route()).client.roomId()).isNotEqualTo(first.roomId());
  }

  @Test
  void aFifthSeatOrAMissingTeamIsDeclined() {
    meet(net.route(), net.route());

    guest.client.sit(List.of(1, 1, 1, 1));
    guest.client.sit(List.of(2));
    net.run(300);

    assertThat(guest.me().teams()).containsExactly(1);
    assertThat(guest.client.takeNotice()).isEqualTo(Failure.NO_SEAT);
    assertThat(guest.client.takeNotice()).isEqualTo(Failure.NO_SEAT);
  }

  @Test
  void peopleAreGatheredForAPlanOfOneTeamAndSpreadAfterIt() {
    meet(net.route(), net.route());

    host.client.plan(new Plan(Setup.EMPTY, 1, List.of(), ""));
    net.run(300);
    assertThat(guest.me().teams()).containsExactly(0);
    host.client.plan(new Plan(Setup.EMPTY.with("mode", "x"), 3, List.of(), ""));
    net.run(300);

    assertThat(List.of(host.me().teams(), guest.me().teams()))
        .containsExactly(List.of(0), List.of(1));
    assertThat(guest.client.lobby().plan().setup().text("mode", "")).isEqualTo("x");
  }

  @Test
  void thePartyStaysTogetherThroughRematchesWithATally() {
    meet(net.route(), net.route());
    host.client.plan(Beads.plan(60));

    for (int team : List.of(1, 0, 1)) {
      guest.client.sit(List.of(team));
      guest.client.ready(true);
      net.run(200);
      host.client.start(1);
      net.run(500);
      assertThat(guest.play.startsIn()).isBetween(0.4, 0.6);
      net.run(2_000);
      assertThat(guest.is(Play.State.ENDED)).isTrue();
    }
    host.client.start(0);
    host.client.stop();
    net.run(500);

    Lobby lobby = guest.client.lobby();
    assertThat(lobby.people()).extracting(Person::wins).containsExactly(3, 1);
    assertThat(lobby.played()).as("a round that was stopped does not count").isEqualTo(3);
    assertThat(lobby.playing() || guest.me().ready()).isFalse();
    assertThat(guest.is(Play.State.ENDED)).isTrue();
  }

  @Test
  void theLargestWorldReachesEveryoneThoughTheHostsLinkBreaksAsItIsSent() {
    meet(net.route(), net.route());
    String world = "é".repeat(Limits.WORLD_BYTES / 2);

    host.client.plan(Plan.FIRST.in(world.replace('é', 'è')));
    host.client.plan(Plan.FIRST.in(world));
    host.client.start(0);
    net.run(1_000);
    host.route.reset();
    net.runUntil(() -> guest.client.round() != null, 20_000);

    assertThat(guest.client.round().plan().world()).isEqualTo(world);
    var late = join(0);
    net.run(200);
    assertThat(late.client.round().plan().world()).isEqualTo(world);
  }

  @Test
  void signalsReachEveryoneUnderTheirSendersIdAndCannotBeSpammed() {
    meet(net.route(), net.route());
    RawPage forger = RawPage.in(net, host.client.roomId(), 0);

    forger.say(new Up.Sign(new Signal(host.me().id(), 5, 0, 0)));
    for (int i = 0; i < 20; i++) {
      guest.client.signal(1, -40, i);
    }
    net.run(100);

    assertThat(host.client.takeSignals())
        .hasSize(5)
        .startsWith(new Signal(3, 5, 0, 0), new Signal(guest.me().id(), 1, -40, 0));
  }

  @Test
  void onlyTheHostPlansStartsStopsLocksAndRemoves() {
    play();

    guest.client.plan(Beads.plan(5).in("text"));
    guest.client.start(0);
    guest.client.stop();
    guest.client.lock(true);
    guest.client.remove(host.me().id());
    net.run(500);

    for (int i = 0; i < 5; i++) {
      assertThat(guest.client.takeNotice()).isEqualTo(Failure.NOT_HOST);
    }
    Lobby lobby = host.client.lobby();
    assertThat(lobby.playing() && !lobby.locked() && lobby.round() == 1).isTrue();
    assertThat(lobby.people()).hasSize(2);
    assertThat(lobby.plan().setup().names()).isEmpty();
  }

  @Test
  void whoeverIsRemovedIsToldAndCannotReloadBackIn() {
    play();

    host.client.remove(guest.me().id());
    net.run(500);

    assertThat(guest.client.failure()).isEqualTo(Failure.REMOVED);
    assertThat(truth().isManned(1)).isFalse();
    assertThat(net.settled(guest.reload()).client.failure()).isEqualTo(Failure.REMOVED);
  }

  @Test
  void theMatchOutlivesItsMakerWhoIsHostAgainOnReturning() {
    play();

    host.route.cut(20_000);
    net.run(12_000);
    assertThat(guest.me().host()).isTrue();
    assertThat(guest.play.state()).isEqualTo(Play.State.PLAYING);
    guest.client.remove(host.me().id());
    net.run(15_000);

    assertThat(List.of(host.me().host(), guest.me().host())).containsExactly(true, false);
    assertThat(truth().isManned(0)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "beads/1, build-a, '', PAGE_BEHIND",
    "beads/10, build-a, '', ROOM_BEHIND",
    "beads/2, build-b, '', OTHER_BUILD",
    "beads/2, build-b, build-a, PAGE_BEHIND",
    "beads/2, build-b, build-b, ROOM_BEHIND",
    "beads/2, build-b, build-c, OTHER_BUILD"
  })
  void anotherVersionIsToldWhoIsBehind(String rules, String build, String served, Failure told) {
    host = net.host(net.route());
    net.rooms.serve(served);
    Visitor other =
        new Visitor(new Version(rules, build), "", "s".repeat(16), new Profile("", ""), 1);

    assertThat(net.enter(net.route(), other, host.client.roomId()).client.failure())
        .isEqualTo(told);
  }

  @Test
  void soIsAnotherProtocol() {
    for (int step : List.of(-1, 1)) {
      RawPage page = new RawPage(net, net.route(), Dialer.NEW_ROOM);

      page.say(new byte[] {0, (byte) (Up.PROTOCOL + step), 9, 9, 9});

      assertThat(page.refusals())
          .containsExactly(step < 0 ? Failure.PAGE_BEHIND : Failure.ROOM_BEHIND);
    }
  }

  @Test
  void aServerThatCannotBeReachedIsSaidToBe() {
    Route route = net.route();
    route.cut(Double.POSITIVE_INFINITY);

    assertThat(net.host(route).client.failure()).isEqualTo(Failure.UNREACHABLE);
    assertThat(net.millis()).isLessThan(2_500);
  }

  @Test
  void aPageMayRunTheRoomThatItPlaysIn() {
    Loopback loopback = new Loopback(net.rooms);
    Client own = new Client(net, loopback, net.visitor("host", 1), Dialer.NEW_ROOM);
    own.start(0);
    own.update();
    loopback.update();

    guest = net.enter(net.route().direct(), net.visitor("guest", 1), own.roomId());
    for (int i = 0; i < 250; i++) {
      net.run(8);
      loopback.update();
    }

    assertThat(own.lobby().seated()).isEqualTo(2);
    assertThat(guest.play.confirmed().ticks()).isBetween(115, 130);
  }

  @Test
  void everyFailureHasWords() {
    assertThat(Failure.values())
        .allSatisfy(each -> assertThat(each.message().toString()).endsWith("."));
  }
}
