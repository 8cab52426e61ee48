package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.room.Rooms;
import flatshade.stackmates.match.Controls;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatsTest extends RoomTestBase {
  private static final Command RUNNING = Command.move(127, 0).pressing(Controls.FIRE);

  @Test
  void aSilentSeatRepeatsThenIdlesThenGoesToABotAndTheDropIsShown() {
    play(net.route().lag(100, 0, 0), net.route().lag(100, 0, 0));
    guest.hands = seat -> RUNNING;
    net.run(500);

    guest.crash();

    net.run(230);
    assertThat(truth().of(1)).isEqualTo(RUNNING);
    net.run(120);
    assertThat(truth().of(1)).isEqualTo(Command.IDLE);
    net.run(150);
    assertThat(host.sees(guest).presence()).isEqualTo(Person.Presence.QUIET);
    net.run(1_450);
    assertThat(truth().isManned(1)).isTrue();
    net.run(150);
    assertThat(truth().isManned(1)).isFalse();
    assertThat(host.framesHeld).isZero();
  }

  @Test
  void aClosedLinkGivesItsSeatToABotAtOnce() {
    play();

    guest.reload().crash();

    net.runUntil(() -> !truth().isManned(1), 100);
  }

  @Test
  void aHiddenTabStopsNobodyAndComesBackWithNoKeyHeld() {
    play();
    guest.hands = seat -> RUNNING;
    net.run(200);
    int before = host.ticksShown;

    guest.hide(true);
    guest.hands = seat -> Command.IDLE;
    net.runUntil(() -> !truth().isManned(1), 100);
    net.run(30_000);
    assertThat(host.ticksShown - before).isBetween(1_800, 1_806);
    assertThat(host.sees(guest).presence()).isEqualTo(Person.Presence.AWAY);
    assertThat(guest.play.confirmed().ticks()).isGreaterThan(truth().ticks() - 3);

    guest.hide(false);
    net.runUntil(() -> truth().isManned(1), 1_200);
    net.run(100);

    assertThat(truth().presses(1, Controls.FIRE)).hasSize(1);
    assertThat(truth().of(1)).isEqualTo(Command.IDLE);
    assertThat(host.framesHeld + host.jumps).isZero();
    assertInStep(host, guest);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStallOfFiveSecondsFloodsNobody(boolean direct) {
    play(net.route(), direct ? net.route().direct() : net.route());
    guest.hands = new Hands(1);
    int start = host.route.bytesDown;
    net.run(1_000);
    int usual = host.route.bytesDown - start;

    guest.route.stall(5_000);

    for (int second = 0; second < 7; second++) {
      int bytes = host.route.bytesDown;
      int ticks = host.ticksShown;
      net.run(1_000);
      assertThat(host.route.bytesDown - bytes).isLessThan(usual + 300);
      assertThat(host.ticksShown - ticks).isBetween(59, 61);
    }
    assertThat(guest.play.state()).isEqualTo(Play.State.PLAYING);
    assertThat(truth().isManned(1)).isTrue();
    assertThat(net.rooms.counts().refusals[Failure.FLOODING.ordinal()]).isZero();
  }

  @Test
  void norDoesAStallOnTheWayUpAlone() {
    play();
    guest.hands = new Hands(1);

    guest.route.stallUpwards(9_000);
    net.run(10_000);

    assertThat(guest.route.dials).isEqualTo(1);
    assertThat(guest.client.failure()).isNull();
    assertThat(truth().isManned(1)).isTrue();
  }

  @Test
  void aPageThatMissedAWholeRoundKnowsThatItsOwnIsOver() {
    play();

    guest.route.cut(4_000);
    host.client.start(0);
    host.client.stop();

    net.runUntil(() -> guest.is(Play.State.ENDED), 7_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1_000, 2_500, 4_000, 5_000})
  void aPageIsBackInPlayTwoSecondsAfterItsLinkReturns(int gap) {
    play(net.route(), net.route().lag(100, 10, 0));

    guest.route.cut(gap);
    net.run(gap);
    guest.hands = seat -> RUNNING;

    net.runUntil(() -> truth().of(1).equals(RUNNING) && guest.is(Play.State.PLAYING), 2_000);
    assertThat(guest.play.seats()).containsExactly(1);
  }

  @Test
  void retriesBackOffFromAQuarterOfASecondToFiveAndEndWithAReason() {
    play();
    guest.route.reset();
    net.run(15);
    guest.route.cut(Double.POSITIVE_INFINITY);
    List<Double> waits = new ArrayList<>();

    for (int dials = 2; dials < 14; dials++) {
      int wanted = dials;
      waits.add(net.runUntil(() -> guest.route.dials == wanted, 6_000));
    }

    assertThat(guest.client.status()).isEqualTo(Client.Status.RECONNECTING);
    assertThat(waits.get(0)).isBetween(170.0, 280.0);
    assertThat(waits.subList(8, 12)).allMatch(wait -> wait > 3_700).doesNotHaveDuplicates();
    net.run(300_000);
    assertThat(guest.client.failure()).isEqualTo(Failure.LINK_LOST);
  }

  @Test
  void aReloadedPageHasItsSeatBackEvenInALockedRoom() {
    play();
    host.client.lock(true);
    net.run(1_000);

    guest = net.settled(guest.reload());
    guest.hands = seat -> RUNNING;

    net.runUntil(() -> truth().of(1).equals(RUNNING), 1_000);
    assertThat(host.client.lobby().people()).hasSize(2);
    assertThat(join(1).client.failure()).isEqualTo(Failure.LOCKED);
  }

  @Test
  void ofTwoTabsWithOneSecretTheNewerWins() {
    play();

    var newer = net.enter(net.route(), guest.visitor, host.client.roomId());
    net.run(2_000);

    assertThat(guest.client.failure()).isEqualTo(Failure.REPLACED);
    assertThat(newer.play.seats()).containsExactly(1);
    assertThat(truth().isManned(1)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHelloThatWasHeldUpDoesNotOustALaterOne(boolean reloaded) {
    play();
    guest.route.reset();
    net.runUntil(() -> guest.route.dials == 2, 500);
    guest.route.stallUpwards(2_000);
    net.run(100);

    if (reloaded) {
      guest = guest.reload();
    } else {
      guest.route.closeDownwards();
    }
    net.run(8_000);

    assertThat(net.rooms.counts().refusals[Failure.REPLACED.ordinal()]).isEqualTo(1);
    assertThat(guest.client.status()).isEqualTo(Client.Status.CONNECTED);
    assertThat(truth().isManned(1)).isTrue();
  }

  @Test
  void aLatecomerPlaysTheLogInSlicesUnseenAndNobodyPauses() {
    play();
    host.hands = new Hands(1);
    guest.hands = new Hands(2);
    net.run(300_000);

    var late = net.join(host, net.route().typical(), 1);
    net.runUntil(() -> late.is(Play.State.CATCHING_UP), 1_000);
    assertThat(late.play.progress()).isLessThan(0.2);
    net.runUntil(() -> late.is(Play.State.PLAYING), 1_500);
    assertThat(late.events).hasSizeLessThan(3);
    net.run(1_500);

    assertThat(late.play.seats()).containsExactly(2);
    assertThat(truth().isManned(2)).isTrue();
    assertThat(host.framesHeld + host.jumps).isZero();
    assertInStep(host, late);
  }

  @Test
  void aPageMayHoldSeveralSeatsAndOneIsAddedInATick() {
    play();

    var pair = join(2);
    pair.hands = seat -> Command.move(seat, 0);
    net.run(1_000);

    assertThat(pair.me().teams()).containsExactly(0, 1);
    assertThat(List.of(truth().of(2).moveX(), truth().of(3).moveX())).containsExactly(2, 3);
    assertThat(truth().presses(3, Controls.JOIN).get(0).argument()).isEqualTo(1);
    assertThat(firstJoin(3)).isEqualTo(firstJoin(2) + 1);
    assertThat(join(1).me().teams()).as("a fifth watches").isEmpty();
  }

  private int firstJoin(int seat) {
    return truth().history.stream()
        .map(row -> row.get(seat).has(Controls.JOIN))
        .toList()
        .indexOf(true);
  }

  @Test
  void aKeptPlaceIsABotsUntilAFriendComesAndGoesToTheNextIfTheyStayAway() {
    host = net.host(net.route());
    host.client.plan(Beads.plan(100_000, 0, 1));
    host.client.start(0);
    net.run(500);
    assertThat(truth().isManned(1)).isFalse();

    guest = join(1);
    var third = join(1);
    net.run(500);
    assertThat(truth().isManned(1)).isTrue();
    assertThat(third.play.seats()).isEmpty();

    guest.crash();
    net.run(9_000);
    assertThat(third.play.seats()).isEmpty();
    net.run(2_000);

    assertThat(third.play.seats()).containsExactly(1);
    assertThat(truth().isManned(1)).isTrue();
  }

  @Test
  void aPlayerMayTurnSpectatorAndBackInMidRound() {
    play();
    guest.hands = new Hands(1);

    guest.client.sit(List.of());
    net.run(1_000);
    assertThat(truth().isManned(1)).isFalse();
    guest.client.sit(List.of(1));
    net.run(1_000);

    assertThat(truth().isManned(1)).isTrue();
    assertThat(guest.play.seats()).containsExactly(1);
    assertInStep(host, guest);
  }

  @Test
  void aSpectatorIsSentSixTicksAtATimeAndShownOnlyWhatIsConfirmedOneTickAFrame() {
    play();
    host.hands = new Hands(1);
    var watcher = net.join(host, net.route().lag(100, 10, 0), 0);
    net.run(3_000);
    int messages = watcher.route.messagesDown;
    int shown = watcher.ticksShown;

    for (int frame = 1; frame <= 600; frame++) {
      net.run(Limits.TICK_MILLIS);
      assertThat(watcher.ticksShown - shown).isBetween(frame - 2, frame + 2);
    }

    assertThat(watcher.deepest).isZero();
    assertThat(watcher.route.messagesDown - messages).as("ticks and pings").isBetween(115, 130);
  }

  @Test
  void whoeverJoinsAroundAStartAnEndOrARematchIsInStep() {
    for (int tick = -6; tick < 100; tick++) {
      net = new Network(tick, Rooms.Options.SERVER);
      host = net.host(net.route());
      host.hands = new Hands(tick);
      host.client.plan(Beads.plan(60));
      net.after(200, () -> host.client.start(0));
      net.after(1_600, () -> host.client.start(0));
      net.run(200 + tick * Limits.TICK_MILLIS);

      var late = join(tick & 1);
      net.run(3_500);

      assertThat(late.client.round().number()).isEqualTo(2);
      assertThat(late.is(Play.State.ENDED)).isTrue();
      assertThat(late.play.shown().hash()).isEqualTo(truth().hash());
      assertThat(late.client.lobby().played()).isEqualTo(2);
      assertThat(net.rooms.counts().desyncs).isZero();
    }
  }
}
