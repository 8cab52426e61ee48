package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Replay;
import flatshade.net.client.Play;
import flatshade.net.room.Rooms;
import flatshade.net.wire.Down;
import flatshade.net.wire.Up;
import java.util.List;
import org.junit.jupiter.api.Test;

class DesyncTest extends RoomTestBase {
  private void checkEveryTick() {
    net = new Network(1, new Rooms.Options("", "", 10, 32, 10, 1));
  }

  @Test
  void wrongGuessesRaiseNoAlarmButACorruptedPageIsFoundAndMended() {
    checkEveryTick();
    meet(net.route().lag(300, 0, 0), net.route().lag(300, 0, 0));
    for (var page : List.of(host, guest)) {
      page.leastDelay = 0;
      page.hands = new Hands(page.me().id());
    }
    host.client.start(1);
    net.run(10_000);
    assertThat(host.play.rollbacks()).as("one for each message").isGreaterThan(250);
    assertThat(net.rooms.counts().desyncs).isZero();

    guest.play.confirmed().drift = 1;

    net.runUntil(() -> guest.play.desyncs() == 1, 1_000);
    net.run(5_000);
    assertThat(List.of(host.play.desyncs(), guest.play.desyncs())).containsOnly(1);
    assertThat(truth().isManned(1)).isTrue();
    assertInStep(host, guest);
  }

  @Test
  void ofThreeOnlyTheOddOneRebuildsWithinASecond() {
    play(net.route().lag(100, 10, 0), net.route().lag(100, 10, 0));
    var third = join(1);
    net.run(1_000);

    truth().drift = 1;

    net.runUntil(() -> host.play.desyncs() == 1, 1_000);
    net.run(3_000);
    assertThat(guest.play.desyncs() + third.play.desyncs()).isZero();
    assertThat(host.play.desyncs()).isEqualTo(1);
    assertInStep(host, guest);
  }

  @Test
  void aGuestWhoDriftsFromTheFirstTickGivesWayToABotAndHasAUsableReplay() {
    checkEveryTick();
    host = net.host(net.route());
    host.hands = new Hands(1);
    Visitor visitor = new Visitor(Network.VERSION, "js", "a".repeat(16), new Profile("", ""), 1);
    guest = net.settled(new Page<>(net, net.route(), visitor, host.client.roomId(), this::faulty));
    host.client.start(1);

    net.runUntil(() -> guest.is(Play.State.OUT_OF_STEP), 3_000);
    net.run(500);

    Desync desync = guest.play.desync();
    Beads replayed = host.adapter.start();
    Replay.parse(guest.play.replay().toText()).playInto(replayed);
    assertThat(replayed.ticks()).isEqualTo(desync.tick());
    assertThat(replayed.hash()).isEqualTo(desync.otherHash()).isNotEqualTo(desync.hash());
    assertThat(List.of(desync.runtime(), desync.otherRuntime())).containsExactly("js", "jvm");
    assertThat(host.play.desync().tick()).isEqualTo(1);
    assertThat(truth().isManned(1)).isFalse();
    assertThat(host.play.state()).isEqualTo(Play.State.PLAYING);
  }

  private Beads.Rules faulty(Round round) {
    Beads.Rules rules = new Beads.Rules(round);
    rules.drift = round.number() == 1 ? 7 : 0;
    return rules;
  }

  @Test
  void whoeverWasOutOfStepPlaysTheRematch() {
    host = net.host(net.route());
    Visitor visitor = net.visitor("guest", 1);
    guest = net.settled(new Page<>(net, net.route(), visitor, host.client.roomId(), this::faulty));
    host.client.start(0);
    net.runUntil(() -> guest.is(Play.State.OUT_OF_STEP), 5_000);

    host.client.start(0);
    net.run(3_000);

    assertThat(truth().isManned(1)).isTrue();
    assertInStep(host, guest);
  }

  @Test
  void aVerdictThatIsLostWithALinkIsGivenAgain() {
    play();
    join(1);
    guest.play.confirmed().drift = 1;
    net.runUntil(() -> net.rooms.counts().desyncs == 1, 1_500);

    guest.route.cut(100);
    net.run(8_000);

    assertThat(guest.play.desyncs()).isEqualTo(1);
    assertThat(guest.play.state()).isEqualTo(Play.State.PLAYING);
    assertInStep(host, guest);
  }

  @Test
  void spectatorsCannotOutvoteAPlayer() {
    play();

    for (int i = 0; i < 5; i++) {
      RawPage liar = RawPage.in(net, host.client.roomId(), 0);
      liar.say(new Up.Checks(1, liar.tick() / 30 * 30 - 30, List.of("wrong", "wrong")));
      liar.say(new Up.Ended(1, 10, 2));
      net.run(200);
      assertThat(liar.all(Down.Verdict.class)).hasSize(1);
    }
    net.run(5_000);

    assertThat(host.play.desyncs() + guest.play.desyncs()).isZero();
    assertThat(host.client.lobby().playing()).isTrue();
  }

  @Test
  void oneGuestsWordEndsNoRound() {
    host = net.host(net.route());
    RawPage liar = RawPage.in(net, host.client.roomId(), 1);
    host.client.plan(Beads.plan(600));
    host.client.start(0);
    net.run(500);

    liar.say(new Up.Ended(1, 10, 2));
    net.run(5_000);
    assertThat(host.client.lobby().playing()).isTrue();
    net.run(10_000);

    assertThat(host.client.lobby().people()).extracting(Person::wins).containsExactly(1, 0);
  }
}
