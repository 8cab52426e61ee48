package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.wire.Down;
import flatshade.stackmates.match.Controls;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest extends RoomTestBase {
  @ParameterizedTest
  @CsvSource({"20, 2, 2", "100, 2, 2", "150, 2, 2", "100, 0, 0", "200, 2, 5", "260, 2, 6"})
  void aKeyIsShownAfterTheDelayThatTheRoundTripCallsFor(int roundTrip, int chosen, int delay) {
    meet(net.route().lag(roundTrip, 10, 0), net.route());
    host.leastDelay = chosen;
    host.client.start(1);
    net.run(6_000);
    int[] pressedAt = {-1};
    int[] shownAt = {-1};
    host.hands =
        seat -> {
          pressedAt[0] = pressedAt[0] < 0 ? host.play.shown().ticks() : pressedAt[0];
          return Command.move(50, 0);
        };
    host.eachTick =
        () -> {
          boolean first = shownAt[0] < 0 && host.play.shown().of(0).moveX() == 50;
          shownAt[0] = first ? host.play.shown().ticks() - 1 : shownAt[0];
        };

    net.run(1_000);

    assertThat(shownAt[0] - pressedAt[0]).isEqualTo(delay);
    assertThat(truth().history.get(shownAt[0]).get(0).moveX()).as("on time").isEqualTo(50);
    assertThat(truth().history.get(shownAt[0] - 1).get(0).moveX()).isZero();
    assertThat(host.play.rollbacks()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 150})
  void theDelayStaysAtTwoTicksThroughJitterAndLoss(int roundTrip) {
    play(net.route().lag(roundTrip, 10, 0.01), net.route());
    int[] ticks = new int[Play.LONGEST_DELAY + 1];
    host.eachTick = () -> ticks[host.play.delay()]++;

    net.run(60_000);

    assertThat(ticks[2]).as(Arrays.toString(ticks)).isGreaterThan(3_400);
    assertThat(host.jumps).isZero();
  }

  @Test
  void aWrongGuessIsCorrectedAndARightOneIsNotCounted() {
    play(net.route().lag(100, 0, 0), net.route().lag(100, 0, 0));
    assertThat(host.play.depth()).isBetween(4, 7);

    guest.hands = seat -> Command.move(0, 99);
    net.run(1_000);

    assertThat(host.play.shown().of(1).moveZ()).isEqualTo(99);
    assertThat(host.play.rollbacks()).isEqualTo(1);
    assertThat(guest.play.rollbacks()).isZero();
  }

  @Test
  void thePictureIsHeldAtFifteenTicksAndGoesOnAfterwards() {
    play(net.route().lag(100, 0, 0), net.route());

    host.route.stall(600);
    net.run(550);
    assertThat(host.play.state()).isEqualTo(Play.State.HELD);
    net.run(500);

    assertThat(host.deepest).isEqualTo(15);
    assertThat(host.play.state()).isEqualTo(Play.State.PLAYING);
    assertThat(guest.framesHeld).isZero();
  }

  @Test
  void aPageRunsAtMostTwoPercentFastToMeetALongerRoundTrip() {
    play();
    host.route.lag(180, 0, 0);
    net.run(200);
    int[] asked = {0};
    host.hands = seat -> Command.move(asked[0]++ % 2, 0);

    net.run(3_000);
    assertThat(asked[0]).isBetween(182, 184);
    net.run(3_000);
    double late = net.rooms.counts().lateCommands;
    net.run(5_000);

    assertThat(late).isPositive();
    assertThat(net.rooms.counts().lateCommands).isEqualTo(late);
  }

  @ParameterizedTest
  @ValueSource(doubles = {4.2, 33.3, 100, 400})
  void aPageKeepsThePaceAndItsSeatAtAnyFrameRate(double frameMillis) {
    play();
    guest.frameMillis = frameMillis;
    guest.hands = new Hands(1);
    int before = guest.ticksShown;

    net.run(20_000);

    assertThat(guest.ticksShown - before).isBetween(1_170, 1_210);
    assertThat(truth().presses(1, Controls.LEAVE)).isEmpty();
    assertThat(guest.client.status()).isEqualTo(Client.Status.CONNECTED);
  }

  @Test
  void pagesFollowARoomThatStalled() {
    play();

    net.freeze(2_000);
    net.run(4_000);

    assertThat(host.play.state()).isEqualTo(Play.State.PLAYING);
    assertThat(host.play.depth()).isLessThan(4);
    assertThat(truth().isManned(1)).isTrue();
  }

  @Test
  void latePressesKeepTheirOrderAndArguments() {
    play();
    int[] step = {0};
    guest.hands =
        seat ->
            step[0]++ % 2 == 0 && step[0] < 12
                ? Command.press(Controls.ORDER).choosing(step[0])
                : Command.IDLE;

    guest.route.stall(220);
    net.run(1_000);

    assertThat(net.rooms.counts().lateCommands).isGreaterThan(8);
    assertThat(truth().presses(1, Controls.ORDER))
        .extracting(Command::argument)
        .containsExactly(1, 3, 5, 7, 9, 11);
  }

  @Test
  void aShotThatIsReplayedTenTimesSoundsOnce() {
    play(net.route().lag(240, 0, 0), net.route());
    guest.hands = seat -> Command.press(Controls.JUMP).choosing(net.rng.below(500));
    net.run(500);
    int before = host.play.rollbacks();

    host.hands = seat -> Command.press(Controls.FIRE);
    net.runUntil(() -> truth().of(0).has(Controls.FIRE), 1_000);
    assertThat(host.play.rollbacks() - before).isGreaterThanOrEqualTo(10);
    net.run(1_000);

    assertThat(host.events).extracting(Beads.Event::kind).containsExactly("shot");
    assertThat(guest.events).extracting(Beads.Event::kind).containsExactly("shot");
  }

  @Test
  void aShotThatTheRoomPutInALaterTickSoundsOnce() {
    play(net.route().lag(100, 0, 0), net.route());

    host.hands = seat -> Command.press(Controls.FIRE);
    host.route.stall(120);
    net.run(1_000);

    assertThat(host.events).extracting(Beads.Event::kind).containsExactly("shot", "knock-out");
    assertThat(host.events.get(0).tick()).isLessThan(host.events.get(1).tick());
  }

  @Test
  void aKnockOutThatALateDodgeUndoesIsNeverShown() {
    play(net.route().lag(200, 0, 0), net.route());
    int tick = host.play.shown().ticks() + 30;
    guest.hands = seat -> Command.press(guest.play.shown().ticks() > tick ? Controls.JUMP : 0);
    host.hands = seat -> Command.press(host.play.shown().ticks() > tick ? Controls.FIRE : 0);
    net.runUntil(() -> !host.events.isEmpty(), 2_000);
    assertThat(host.play.shown().of(1).has(Controls.JUMP)).as("the dodge was known").isFalse();

    net.run(1_000);

    assertThat(host.events).extracting(Beads.Event::kind).containsExactly("shot");
  }

  @Test
  void overALossyChannelEveryCommandArrivesAndNothingWaitsForAResend() {
    play(net.route().lag(60, 30, 0.1).direct(), net.route());
    int[] step = {0};
    host.hands = seat -> Command.press(step[0]++ % 4 == 0 && step[0] < 1200 ? Controls.KICK : 0);

    net.run(21_000);

    assertThat(truth().presses(0, Controls.KICK)).hasSize(300);
    assertThat(host.framesHeld).isZero();
    assertInStep(host, guest);
  }

  @Test
  void aPlayerOfFourSendsUnderAKilobyteASecondReceivesUnderThreeAndNeedsEightWithHeaders() {
    meet(net.route().typical(), net.route().typical());
    for (var page : List.of(host, guest, join(1), join(1))) {
      page.hands = new Hands(page.me().id());
    }
    host.client.start(0);
    net.run(300_000);
    int up = host.route.bytesUp;
    int down = host.route.bytesDown;
    int all = host.route.bytesWithHeaders();

    net.run(20_000);

    assertThat((host.route.bytesUp - up) / 20).isBetween(600, 1_000);
    assertThat((host.route.bytesDown - down) / 20).isBetween(1_000, 3_000);
    assertThat((host.route.bytesWithHeaders() - all) / 20).isLessThan(8_000);
  }

  @ParameterizedTest
  @CsvSource({"aim, 30", "ease, 30", "flick, 60", "button, 60", "argument, 60"})
  void aTickIsSentAtOnceIfItHoldsAnothersTurnOrPressAndElseWithTheNext(String change, int rate) {
    play();
    int[] step = {0};
    guest.hands =
        seat -> {
          int odd = step[0]++ % 2;
          return switch (change) {
            case "aim" -> Command.IDLE.aiming(900 * odd, 1);
            case "ease" -> Command.move(15 * odd, 100);
            case "flick" -> Command.move(100, 16 * odd);
            case "button" -> Command.press(Controls.JUMP * odd);
            default -> Command.press(Controls.ORDER).choosing(odd);
          };
        };
    int[] messages = new int[2];
    countTicks(host, () -> messages[0]++);
    countTicks(guest, () -> messages[1]++);
    net.run(10_000);

    assertThat(messages[0]).isBetween(10 * rate - 5, 10 * rate + 5);
    assertThat(messages[1]).as("to the page that knew it already").isBetween(295, 305);
  }

  private static void countTicks(Page<?, ?> page, Runnable count) {
    page.route.tamper =
        message -> {
          if (Down.decode(message) instanceof Down.Ticks) {
            count.run();
          }
          return message;
        };
  }

  @Test
  void aPageWhoseFramesOutlastItsSlicesStillCatchesUp() {
    play();
    var slow = join(1);
    slow.frameMillis = 400;
    slow.millisPerLook = 5;

    net.run(6_000);

    assertThat(slow.jumps).isPositive();
    assertThat(slow.play.shown().ticks()).isGreaterThan(truth().ticks() - 60);
  }
}
