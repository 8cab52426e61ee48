package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.room.Rooms;
import flatshade.net.wire.Down;
import flatshade.net.wire.Row;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldPart;
import flatshade.stackmates.match.Controls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest extends RoomTestBase {
  private static final byte[] READY = new Up.Ask(Up.Verb.READY, 1).encode();

  /** A page in seat 2 of a round in play. */
  private RawPage intruder() {
    play();
    return RawPage.in(net, host.client.roomId(), 1);
  }

  private static Up.Input input(int tick, int seat, Command command) {
    return new Up.Input(1, 1, 0, tick, List.of(Row.IDLE.with(seat, command)));
  }

  private void assertThrownOutAlone(RawPage page, Failure failure) {
    net.run(500);
    assertThat(page.refusals()).containsExactly(failure);
    assertThat(page.closed).isTrue();
    assertThat(host.framesHeld + guest.framesHeld).isZero();
    assertInStep(host, guest);
  }

  @Test
  void aMessageIsAKilobyteAtMost() {
    assertThrownOutAlone(intruder().say(Arrays.copyOf(READY, 1_025)), Failure.TOO_LARGE);
  }

  @Test
  void aPartOfAWorldIsEight() {
    assertThrownOutAlone(intruder().say(new WorldPart(0, new byte[8_191])), Failure.TOO_LARGE);
  }

  @Test
  void theWorstThatFourSeatsCanSendIsWithinTheLimit() {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < Up.Input.MOST_ROWS; i++) {
      int sign = i % 2 * 2 - 1;
      Command command =
          new Command(sign, sign, sign * 32_767, sign * 32_767, 0xFFF0 + i, 999_000 + i);
      rows.add(Row.IDLE.with(0, command).with(1, command).with(2, command).with(3, command));
    }

    assertThat(new Up.Input(999_999, 255, 99_999_999, 0, rows).encode()).hasSizeLessThan(1_025);
  }

  @Test
  void aWorldIs256KilobytesAndASetup700BytesAtMost() {
    host = net.host(net.route());
    host.client.plan(Plan.FIRST.in("x".repeat(Limits.WORLD_BYTES + 1)));
    host.client.plan(new Plan(Setup.EMPTY.with("x", "x".repeat(700)), 2, List.of(), ""));
    RawPage maker = RawPage.in(net, Dialer.NEW_ROOM, 1);

    WorldPart.of("x".repeat(Limits.WORLD_BYTES + 1)).forEach(maker::say);

    assertThat(host.client.takeNotice()).isEqualTo(Failure.WORLD_TOO_LARGE);
    assertThat(host.client.takeNotice()).isEqualTo(Failure.SETUP_TOO_LARGE);
    assertThat(maker.refusals()).containsExactly(Failure.WORLD_TOO_LARGE);
  }

  @Test
  void nonsenseEndsItsSendersLink() {
    assertThrownOutAlone(intruder().say(new byte[] {99}), Failure.MALFORMED);
  }

  @Test
  void eachFieldOfACommandIsClampedAndTheRoomsButtonsAreItsOwn() {
    RawPage page = intruder();
    Command wild = new Command(-128, 5, 1 << 30, -1 << 30, -1 >>> 1, 1 << 30);

    page.say(input(page.tick() + 5, 2, wild));
    net.run(100);

    int buttons = 0xFFFF & ~Controls.JOIN & ~Controls.LEAVE;
    assertThat(truth().of(2)).isEqualTo(new Command(-127, 5, 32_767, -32_767, buttons, 1_048_575));
  }

  @Test
  void nobodyMovesAnothersSeat() {
    RawPage page = intruder();

    page.say(input(page.tick() + 5, 1, Command.press(Controls.KICK)));

    assertThrownOutAlone(page, Failure.NOT_YOUR_SEAT);
    assertThat(truth().presses(1, Controls.KICK)).isEmpty();
  }

  @Test
  void norASeatThatWasTheirsAndIsNoLonger() {
    RawPage page = intruder().say(new Up.Sit(List.of()));
    assertThat(join(1).me().seats()).containsExactly(2);

    page.say(input(page.tick() + 10, 2, Command.press(Controls.KICK)));
    net.run(500);

    assertThat(truth().presses(2, Controls.KICK)).isEmpty();
  }

  @Test
  void aCommandIsForSixtyTicksAheadAtMost() {
    RawPage page = intruder();

    page.say(input(page.tick() + 60, 2, Command.IDLE));
    assertThat(page.refusals()).isEmpty();
    page.say(input(page.tick() + 64, 2, Command.IDLE));

    assertThrownOutAlone(page, Failure.TOO_FAR_AHEAD);
  }

  @Test
  void aBurstOf300AndThen120ASecondAreAllowedAndNoMore() {
    RawPage page = intruder();
    page.answersPings = false;
    net.run(1_000);
    for (int i = 0; i < 300; i++) {
      page.link.send(READY);
    }
    for (int i = 0; i < 600; i++) {
      net.run(1000 / 119.9);
      page.link.send(READY);
    }
    net.run(15);
    assertThat(page.refusals()).isEmpty();

    for (int i = 0; i < 5; i++) {
      page.link.send(READY);
    }

    assertThrownOutAlone(page, Failure.FLOODING);
  }

  @Test
  void aPageThatFidgetsWithinTheLimitsAddsTenMessagesASecondForOthers() {
    RawPage page = intruder();
    int before = host.route.messagesDown;

    for (int i = 0; i < 1_000; i++) {
      page.link.send(new Up.Introduce(new Profile("name " + i, "")).encode());
      net.run(10);
    }

    assertThat(page.refusals()).isEmpty();
    assertThat(host.route.messagesDown - before).isLessThanOrEqualTo(10 * (60 + 5 + 10));
  }

  @Test
  void aHostCannotStartRoundsAsFastAsTheyCanAsk() {
    RawPage maker = RawPage.in(net, Dialer.NEW_ROOM, 1);

    for (int i = 0; i < 6; i++) {
      maker.say(new Up.Ask(Up.Verb.START, 0));
    }

    assertThat(maker.all(Down.Begin.class)).hasSize(5);
    assertThat(maker.refusals()).containsExactly(Failure.TOO_HASTY);
  }

  @Test
  void aPageHasFiveSecondsToSayHello() {
    RawPage page = new RawPage(net, net.route(), Dialer.NEW_ROOM);

    assertThat(net.runUntil(() -> page.closed, 5_100)).isGreaterThan(4_900);
    assertThat(page.refusals()).containsExactly(Failure.NO_HELLO);
  }

  @Test
  void aReaderTenSecondsBehindIsDroppedHoweverMuchItSays() {
    RawPage page = intruder();
    page.answersPings = false;

    for (int i = 0; i < 190; i++) {
      page.say(READY);
    }
    assertThat(page.closed).isFalse();
    net.run(600);

    assertThrownOutAlone(page, Failure.TOO_SLOW);
  }

  @Test
  void theLogIsSentNoFasterThanItIsAcknowledged() {
    play();
    host.hands = new Hands(1);
    guest.hands = new Hands(2);
    net.run(420_000);

    RawPage page = RawPage.in(net, host.client.roomId(), 0);
    net.run(3_000);

    assertThat(page.all(Down.Ticks.class).stream().mapToInt(ticks -> ticks.slice().length).sum())
        .isEqualTo(128_000);
  }

  @Test
  void aRoomHasThirtyTwoSpectatorsBesidesItsPlayers() {
    play();
    for (int i = 0; i < 32; i++) {
      assertThat(join(0).client.failure()).isNull();
    }

    assertThat(join(0).client.failure()).isEqualTo(Failure.ROOM_FULL);
    assertThat(join(1).me().teams()).hasSize(1);
    assertThat(join(1).me().teams()).hasSize(1);
    assertThat(join(1).client.failure()).isEqualTo(Failure.ROOM_FULL);
  }

  @Test
  void aRoundEndsAfterSixtyMinutes() {
    host = net.host(net.route());
    host.client.start(0);
    host.frameMillis = 400;

    net.run(3_601_000);

    assertThat(host.client.takeNotice()).isEqualTo(Failure.ROUND_TOO_LONG);
    assertThat(host.is(Play.State.ENDED)).isTrue();
    assertThat(truth().ticks()).isEqualTo(216_000);
  }

  @Test
  void aRoomGoesTwoMinutesAfterItEmpties() {
    play();
    host.client.leave();
    guest.client.leave();

    net.run(119_000);
    assertThat(net.rooms.rooms()).isEqualTo(1);
    net.run(2_000);

    assertThat(net.rooms.rooms() + net.rooms.connections()).isZero();
    assertThat(join(1).client.failure()).isEqualTo(Failure.ROOM_GONE);
  }

  @Test
  void anAddressHasThirtyTwoConnections() {
    host = net.host(net.route());
    List<Client> pages = new ArrayList<>();
    for (int i = 0; i < 33; i++) {
      pages.add(net.join(host, new Route(net, "school"), 1).client);
    }

    assertThat(pages.get(31).failure()).isNull();
    assertThat(pages.get(32).failure()).isEqualTo(Failure.TOO_MANY_CONNECTIONS);
    pages.get(0).leave();
    net.run(100);
    assertThat(net.join(host, new Route(net, "school"), 1).client.failure()).isNull();
  }

  @Test
  void andTenNewRoomsAMinute() {
    for (int i = 0; i < 10; i++) {
      assertThat(net.host(new Route(net, "school")).client.failure()).isNull();
    }

    assertThat(net.host(new Route(net, "school")).client.failure())
        .isEqualTo(Failure.TOO_MANY_ROOMS);
    assertThat(net.host(net.route()).client.failure()).isNull();
    net.run(6_000);
    assertThat(net.host(new Route(net, "school")).client.failure()).isNull();
  }

  @Test
  void aFullOrDrainingServerMakesNoRoomButLetsPeopleIntoThoseItHas() {
    net = new Network(1, Rooms.Options.SERVER.limited(1, 32, 10));
    play();

    assertThat(net.host(net.route()).client.failure()).isEqualTo(Failure.SERVER_FULL);
    net.rooms.drain();

    assertThat(net.host(net.route()).client.failure()).isEqualTo(Failure.DRAINING);
    assertThat(join(1).client.failure()).isNull();
  }

  @Test
  void socketsThatNeverJoinARoomFillAServerToo() {
    net = new Network(1, Rooms.Options.SERVER.limited(1, 32, 10));
    for (int i = 0; i < 2 * Limits.PEOPLE; i++) {
      assertThat(new RawPage(net, net.route(), Dialer.NEW_ROOM).closed).isFalse();
    }

    assertThat(net.host(net.route()).client.failure()).isEqualTo(Failure.SERVER_FULL);
    net.run(5_000);
    assertThat(net.host(net.route()).client.failure()).isNull();
  }
}
