package flatshade.stackmates.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.Resources;
import flatshade.cli.Jar;
import flatshade.engine.play.Command;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.net.Dialer;
import flatshade.net.Hands;
import flatshade.net.Network;
import flatshade.net.Page;
import flatshade.net.Plan;
import flatshade.net.Round;
import flatshade.net.Route;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OnlineMatchTest {
  private final Network net = new Network();

  private Page<Stackmates, Event> enter(String room) {
    Route route = net.route().lag(100, 10, 0);
    Page<Stackmates, Event> page =
        new Page<>(net, route, net.visitor("", 1), room, OnlineMatch::new);
    page.frameMillis = 50;
    return net.settled(page);
  }

  /** As {@code online=new} does. */
  private Page<Stackmates, Event> host(Setup setup, String world) {
    var host = enter(Dialer.NEW_ROOM);
    host.client.plan(Plans.of(setup, world));
    host.client.sit(Plans.ownTeams(setup));
    host.client.start(0);
    net.run(600);
    return host;
  }

  private static List<Seat> seats(Page<Stackmates, Event> page) {
    return page.play.confirmed().match().seats;
  }

  @Test
  void aBotPlaysAFriendsSeatUntilTheyOpenTheLink() {
    var host = host(Setup.EMPTY.with("teams", "friend,you,hard"), "");
    assertThat(host.play.seats()).containsExactly(1);
    assertThat(seats(host)).extracting(seat -> seat.present).containsExactly(false, true);

    var friend = enter(host.client.roomId());
    net.run(1_000);

    assertThat(friend.play.seats()).containsExactly(0);
    assertThat(seats(host)).allMatch(seat -> seat.unit != null);
    assertThat(host.client.lobby().seated()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mode    | last-team   | you friend,easy | you+you,easy",
        "mode    | hold-out    | you,friend      | you+you,normal",
        "mode    | hold-out    | you,friend,hard | you,you,hard",
        "mission | first-shift | you+friend      | you+you",
        "team-size | 1         | you+friend,easy | you+you,easy"
      })
  void friendsAreSeatedWhereTheModeHasRoom(String name, String value, String teams, String played) {
    var host = host(Setup.EMPTY.with(name, value).with("teams", teams), "");

    assertThat(host.adapter.setup().text("teams", "")).isEqualTo(played);
    assertThat(seats(host))
        .extracting(seat -> seat.team.index)
        .isEqualTo(host.client.round().teams());
  }

  @Test
  void aPlanThatCannotBePlayedIsRefusedWithAdvice() {
    for (String teams : List.of("you", "you,a,b,c,d", "you+you+you,friend+friend")) {
      assertThatThrownBy(() -> Plans.of(Setup.EMPTY.with("teams", teams), ""))
          .hasMessageContaining("2 to 4 teams, with at most 4 people");
    }
    Setup mission = Setup.EMPTY.with("mission", "first-shift").with("teams", "you,friend");
    assertThatThrownBy(() -> Plans.of(mission, "")).hasMessageContaining("you+friend");
  }

  @Test
  void aGuestPlaysTheHostsOwnArena() {
    String world = Resources.text("stackmates/arenas/locks.world").replace("The Locks", "Mine");
    var host = host(Setup.EMPTY.with("arena", "own-1"), world);

    var guest = enter(host.client.roomId());
    net.run(1_000);

    assertThat(guest.play.shown().match().arena.world().name()).isEqualTo("Mine");
    assertThat(guest.play.checks()).containsEntry(60, host.play.checks().get(60));
  }

  @Test
  void afterTwoLeaveInOneTickAndAThirdLaterALatecomerAndTheJarAgree(@TempDir Path folder)
      throws IOException {
    var host = host(Setup.EMPTY.with("teams", "you,friend,friend,friend"), "");
    String room = host.client.roomId();
    var guests = List.of(enter(room), enter(room), enter(room));
    guests.forEach(guest -> guest.route.lag(100, 0, 0));
    net.run(1_000);
    guests.get(0).client.leave();
    guests.get(1).client.leave();
    net.run(500);
    guests.get(2).client.leave();
    var late = enter(room);
    net.run(1_000);
    host.client.stop();
    net.run(1_000);

    Replay replay = host.play.replay();
    Path file = Files.writeString(folder.resolve("room.replay"), replay.toText());

    assertThat(replay).anyMatch(row -> leaves(row, 1) && leaves(row, 2) && !leaves(row, 3));
    assertThat(Jar.run("replay", file, "--json").json().getAsJsonObject().get("hash").getAsString())
        .isEqualTo(host.play.confirmed().hash())
        .isEqualTo(late.play.confirmed().hash());
  }

  private static boolean leaves(List<Command> row, int seat) {
    return row.get(seat).has(Controls.LEAVE);
  }

  @Test
  void inAFightEveryShotSoundsOnceAndNoKnockOutIsTakenBack() {
    Setup setup =
        Setup.EMPTY.with("arena", "locks").with("teams", "you+friend,hard").with("seed", 3);
    var host = host(setup.with("start-size", 4), "");
    var guest = enter(host.client.roomId());
    guest.frameMillis = 400;
    guest.hands = new Hands(2);
    host.hands = new Hands(1);
    host.frameMillis = 100;
    Set<Integer> seen = new HashSet<>();
    Set<Integer> fallen = new HashSet<>();
    host.eachTick =
        () -> {
          List<Integer> standing =
              host.play.shown().match().units.stream().map(unit -> unit.id).toList();
          assertThat(standing).noneMatch(fallen::contains);
          seen.stream().filter(id -> !standing.contains(id)).forEach(fallen::add);
          standing.stream()
              .filter(id -> host.play.confirmed().match().find(id) != null)
              .forEach(seen::add);
        };

    net.runUntil(() -> fallen.size() >= 2, 180_000);
    host.client.stop();
    net.run(1_000);

    List<Event> truth = new ArrayList<>();
    Stackmates straight = host.adapter.start();
    for (List<Command> row : host.play.replay()) {
      straight.tick(row);
      truth.addAll(straight.events());
    }
    assertThat(host.play.rollbacks()).isGreaterThan(50);
    assertThat(host.events.stream().filter(host.adapter::waits))
        .containsExactlyElementsOf(truth.stream().filter(host.adapter::waits).toList());
    assertThat(shots(truth)).isGreaterThan(10);
    assertThat(shots(host.events)).isBetween(shots(truth) - 1, shots(truth) + 2);
  }

  private static long shots(List<Event> events) {
    return events.stream().filter(Event.Fired.class::isInstance).count();
  }

  @Test
  void aCopyIsItsOriginalWhateverWasGuessedMeanwhile() {
    Setup setup = Setup.EMPTY.with("arena", "locks").with("teams", "you,hard");
    Plan plan = Plans.of(setup.with("start-size", 4), "");
    OnlineMatch match = new OnlineMatch(new Round(1, plan, 3, List.of(0), 30));
    Stackmates original = match.start();
    Stackmates copy = match.start();
    Hands hands = new Hands(1);
    while (original.ticks() < 1_800 && !original.ended()) {
      match.copy(original, copy);
      for (int tick = 0; tick < 60; tick++) {
        List<Command> row = List.of(hands.apply(0));
        original.tick(row);
        copy.tick(row);
      }
      assertThat(copy.snapshot()).isEqualTo(original.snapshot());
      for (int tick = 0; tick < 15; tick++) {
        match.guess(copy, List.of(hands.apply(0)));
      }
    }
  }
}
