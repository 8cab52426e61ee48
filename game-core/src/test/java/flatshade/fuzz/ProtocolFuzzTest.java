package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.net.Beads;
import flatshade.net.Dialer;
import flatshade.net.Hands;
import flatshade.net.Network;
import flatshade.net.Page;
import flatshade.net.Plan;
import flatshade.net.Profile;
import flatshade.net.RawPage;
import flatshade.net.Route;
import flatshade.net.Signal;
import flatshade.net.Visitor;
import flatshade.net.client.Play;
import flatshade.net.room.Rooms;
import flatshade.net.wire.Down;
import flatshade.net.wire.Malformed;
import flatshade.net.wire.Row;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldCopy;
import flatshade.net.wire.WorldPart;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Each end of the protocol, given the other's messages with bytes changed, cut and added. */
class ProtocolFuzzTest {
  private static final Plan PLAN = Beads.plan(100_000, 0, 1).in("a world");
  private static final int MESSAGES = 40;

  @Test
  void aMessageIsReadAsOneThatCanBeWrittenAgainOrIsMalformed() {
    Fuzz.run(
        "messages from pages",
        2,
        rng -> damage(anyUp(rng, 100).encode(), rng),
        (bytes, rng) -> reread(bytes, message -> Up.decode(message).encode()));
  }

  private static void reread(byte[] bytes, Function<byte[], byte[]> trip) {
    byte[] once;
    try {
      once = trip.apply(bytes);
    } catch (Malformed nonsense) {
      throw new BadInput("The message is malformed: " + nonsense.getMessage());
    }
    assertThat(trip.apply(once)).isEqualTo(once);
  }

  @Test
  void aPageThatSaysAnythingDisturbsNoOtherSeatAndNoOtherRoom() {
    Fuzz.run(
        "pages that lie",
        0.5,
        rng -> new Network(rng.nextInt(), Rooms.Options.SERVER),
        (net, rng) -> {
          var honest = net.host(net.route());
          honest.hands = seat -> Command.move(1, 2);
          honest.client.start(0);
          String room = honest.client.roomId();
          boolean ownRoom = rng.chance(0.5);
          RawPage liar = RawPage.in(net, ownRoom ? Dialer.NEW_ROOM : room, rng.below(5));
          String den = liar.all(Down.Welcome.class).get(0).room();
          RawPage witness = RawPage.in(net, den, 1);
          for (int i = 0; i < MESSAGES; i++) {
            byte[] message = anyUp(rng, witness.tick()).encode();
            liar = liar.closed ? RawPage.in(net, den, rng.below(5)) : liar;
            liar.say(rng.chance(0.3) ? damage(message, rng) : message);
          }
          net.run(1_000);
          assertThat(honest.is(Play.State.PLAYING)).isTrue();
          assertThat(honest.client.round().number()).isEqualTo(1);
          assertThat(honest.play.confirmed().of(0)).isEqualTo(Command.move(1, 2));
        });
  }

  @Test
  void aRoomThatSaysAnythingLeavesAPageRunningOrFailedWithAReason() {
    Fuzz.run(
        "rooms that lie",
        0.5,
        rng -> new Network(rng.nextInt(), Rooms.Options.SERVER),
        (net, rng) -> {
          var host = net.host(net.route());
          host.client.plan(PLAN);
          host.hands = new Hands(1);
          net.after(200, () -> host.client.start(0));
          net.after(400, () -> host.client.signal(1, 2, 3));
          net.after(600, () -> host.play.confirmed().drift = 1);
          net.after(1_900, () -> host.client.stop());
          for (int i = 0; i < 5; i++) {
            Route route = net.route();
            double share = rng.between(0.01, 0.3);
            route.tamper = message -> rng.chance(share) ? damage(message, rng) : message;
            new Page<>(net, route, net.visitor("", 1), host.client.roomId(), Beads.Rules::new);
          }
          net.run(2_500);
          assertThat(host.client.failure()).isNull();
        });
  }

  private static byte[] damage(byte[] message, Rng rng) {
    int length = rng.chance(0.15) ? rng.below(message.length + 9) : message.length;
    byte[] damaged = Arrays.copyOf(message, length);
    for (int left = length == 0 ? 0 : 1 + rng.below(2); left > 0; left--) {
      int at = rng.below(length);
      damaged[at] =
          (byte) rng.pick(List.of(0, 0x7F, 0xFF, damaged[at] + 1, rng.nextInt())).intValue();
    }
    return damaged;
  }

  private static Up anyUp(Rng rng, int tick) {
    int number = rng.pick(List.of(0, 1, 1, 2, 3, tick, Integer.MAX_VALUE));
    int round = 1 + rng.below(2);
    Profile profile = new Profile("Zoë 🙂", "hat");
    Command command = new Command(rng.nextInt(), 1, rng.nextInt(), 3, rng.below(4096), number);
    return switch (rng.below(14)) {
      case 0 ->
          new Up.Hello(
              new Visitor(Network.VERSION, "js", "s".repeat(16), profile, 1),
              new Up.Attempt(number, round),
              false,
              1,
              number);
      case 1 -> WorldPart.of(PLAN.world()).get(0);
      case 2 -> new Up.Propose(new Plan(PLAN.setup(), 1 + rng.below(4), List.of(0), ""), 0);
      case 3 -> new Up.Propose(PLAN, WorldCopy.hashOf(PLAN.world()));
      case 4 -> new Up.Checks(round, tick / 30 * 30, List.of("a", "b"));
      case 5 -> new Up.Ended(round, number, rng.below(16));
      case 6 -> new Up.Introduce(profile);
      case 7, 8 -> new Up.Sit(Collections.nCopies(rng.below(4), rng.below(3)));
      case 9 -> new Up.Sign(new Signal(number, 1, rng.nextInt(), 0));
      case 10 ->
          new Up.Input(
              round,
              1,
              number,
              tick + rng.below(99) - 30,
              List.of(Row.IDLE.with(rng.below(4), command)));
      default -> new Up.Ask(rng.pick(List.of(Up.Verb.values())), number);
    };
  }
}
