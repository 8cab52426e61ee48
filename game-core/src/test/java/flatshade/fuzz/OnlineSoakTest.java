package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.net.Dialer;
import flatshade.net.Hands;
import flatshade.net.Limits;
import flatshade.net.Network;
import flatshade.net.Page;
import flatshade.net.Route;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.room.Rooms;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.online.OnlineMatch;
import flatshade.stackmates.online.Plans;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Matches of Stackmates under random delay, jitter, loss, stalls, cuts, hidden tabs, reloads and
 * late joins. A run of a million inputs plays a thousand. Most are skirmishes, which start with the
 * host among the enemy, and a few are whole matches.
 */
class OnlineSoakTest {
  private static final int QUICK_MATCHES = 3;
  private static final int INPUTS_A_MATCH = 1_000;
  private static final int WHOLE_MATCH_EVERY = 50;
  private static final int SKIRMISH_SECONDS = 12;
  private static final double LONGEST_MATCH_MILLIS = Limits.ROUND_TICKS * Limits.TICK_MILLIS;

  /** A reload plays the whole log again, so a whole match has its mishaps further apart. */
  private static final int WHOLE_MATCH_CALM = 8;

  private final Map<String, Integer> totals = new TreeMap<>();

  @Test
  void noHashDiffersAndEveryLogReplaysToTheSameEnd() {
    int inputs = Integer.getInteger("flatshade.fuzz", QUICK_MATCHES * INPUTS_A_MATCH);
    int first = Integer.getInteger("flatshade.seed", 0);
    Map<Integer, Throwable> faults = new TreeMap<>();
    for (int seed = first; seed < first + Math.max(1, inputs / INPUTS_A_MATCH); seed++) {
      try {
        new Evening(seed).play();
      } catch (RuntimeException | AssertionError fault) {
        faults.put(seed, fault);
      }
      if (Fuzz.isLongRun() && (seed + 1) % WHOLE_MATCH_EVERY == 0) {
        System.out.println(
            "online soak to seed " + seed + ": " + faults.size() + " faults, " + totals);
      }
    }
    if (Fuzz.isLongRun()) {
      System.out.println("online soak " + totals);
    } else {
      assertThat(totals).containsKeys("stalls", "cuts", "hidden tabs", "reloads", "late joins");
      assertThat(totals.get("hits")).isPositive();
    }
    if (!faults.isEmpty()) {
      throw new AssertionError("seeds " + faults.keySet(), faults.values().iterator().next());
    }
  }

  private void count(String what, int more) {
    totals.merge(what, more, Integer::sum);
  }

  private final class Evening {
    final Network net;
    final Rng rng;
    final boolean whole;
    final List<Page<Stackmates, Event>> pages = new ArrayList<>();
    final Map<Integer, String> hashes = new TreeMap<>();

    Evening(int seed) {
      net = new Network(seed, Rooms.Options.SERVER);
      rng = net.rng;
      whole = seed % WHOLE_MATCH_EVERY == WHOLE_MATCH_EVERY - 1;
    }

    void play() {
      Client host = enter(Dialer.NEW_ROOM, 1).client;
      enter(host.roomId(), 1 + rng.below(2));
      host.plan(Plans.of(setup(), ""));
      host.start(rng.below(2));
      net.runUntil(() -> pages.stream().allMatch(page -> page.play != null), 10_000);
      // The host stops a skirmish that goes into overtime.
      double end = net.millis() + (whole ? LONGEST_MATCH_MILLIS : 1000 * (SKIRMISH_SECONDS + 1));
      while (net.millis() < end && pages.get(0).client.lobby().playing()) {
        mishap(rng.below(pages.size()));
        for (int wait = 0; wait < (whole ? WHOLE_MATCH_CALM : 1); wait++) {
          net.run(rng.between(200, 1_500));
          compareChecks();
        }
      }
      net.runUntil(this::stopped, 30_000);
      compareChecks();
      compareEnds();
    }

    Setup setup() {
      Library.Entry arena = rng.pick(Library.arenas());
      Setup setup =
          Setup.EMPTY
              .with("arena", arena.id())
              .with("mode", rng.pick(Modes.ids()))
              .with("teams", arena.teams() > 2 && rng.chance(0.3) ? "you,hard,easy" : "you,normal");
      if (whole) {
        return setup;
      }
      Place enemy = Stackmates.start(setup).match().teams.get(1).home;
      return setup
          .with("at", enemy.x() + "," + enemy.y() + "," + enemy.z())
          .with("start-size", 3)
          .with("seconds", SKIRMISH_SECONDS);
    }

    Page<Stackmates, Event> enter(String room, int seats) {
      Route route = net.route().lag(rng.between(5, 300), 0, rng.between(0, 0.03));
      route.jitterBy(rng.between(0, 0.4));
      if (rng.chance(0.3)) {
        route.direct();
      }
      pages.add(equip(new Page<>(net, route, net.visitor("", seats), room, OnlineMatch::new)));
      return pages.get(pages.size() - 1);
    }

    Page<Stackmates, Event> equip(Page<Stackmates, Event> page) {
      page.hands = new Hands(rng.nextInt());
      // Each frame is a rollback, so few frames keep a thousand matches to minutes.
      page.frameMillis = rng.chance(0.05) ? Limits.TICK_MILLIS : rng.between(100, 300);
      page.leastDelay = rng.below(3);
      return net.settled(page);
    }

    void mishap(int victim) {
      Page<Stackmates, Event> page = pages.get(victim);
      switch (rng.below(page.route.redials() ? 5 : 3)) {
        case 0 -> {
          page.route.stall(rng.between(50, 4_000));
          count("stalls", 1);
        }
        case 1 -> {
          page.hide(true);
          net.after(rng.between(50, 3_000), () -> page.hide(false));
          count("hidden tabs", 1);
        }
        case 2 -> {
          if (pages.size() < 4) {
            enter(page.client.roomId(), rng.below(3));
            count("late joins", 1);
          }
        }
        case 3 -> {
          page.route.cut(rng.between(50, 3_000));
          count("cuts", 1);
        }
        default -> {
          pages.set(victim, equip(page.reload()));
          count("reloads", 1);
        }
      }
    }

    /**
     * Has whoever is host stop the round, and says whether all who were in it have seen its end.
     */
    boolean stopped() {
      boolean all = true;
      for (Page<Stackmates, Event> page : pages) {
        assertThat(page.client.failure()).isNull();
        if (page.me().host() && page.client.lobby().playing()) {
          page.client.stop();
          net.run(300);
        }
        all &=
            page.client.round() == null
                ? !page.client.lobby().playing()
                : page.is(Play.State.ENDED);
      }
      return all;
    }

    void compareChecks() {
      for (Page<Stackmates, Event> page : pages) {
        if (page.play != null) {
          page.play.checks().forEach(this::compare);
        }
      }
      assertThat(net.rooms.counts().desyncs).isZero();
    }

    void compare(int tick, String hash) {
      assertThat(hashes.computeIfAbsent(tick, unused -> hash)).as("tick " + tick).isEqualTo(hash);
    }

    void compareEnds() {
      pages.removeIf(page -> page.play == null);
      String log = pages.get(0).play.replay().toText();
      Replay replay = Replay.parse(log);
      Stackmates replayed = Stackmates.start(replay.setup());
      int hits = 0;
      int knockOuts = 0;
      for (List<Command> row : replay) {
        replayed.tick(row);
        for (Event event : replayed.events()) {
          hits += event instanceof Event.Hurt ? 1 : 0;
          knockOuts += event instanceof Event.KnockedOut ? 1 : 0;
        }
      }
      for (Page<Stackmates, Event> page : pages) {
        assertThat(page.play.replay().toText()).isEqualTo(log);
        assertThat(page.play.confirmed().hash()).isEqualTo(replayed.hash());
        count("rollbacks", page.play.rollbacks());
      }
      assertThat(replayed.ticks()).isGreaterThan(200);
      assertThat(replayed.ended() || !whole).as("a whole match was played out").isTrue();
      String kind = whole ? "whole matches" : "skirmishes";
      count(kind, 1);
      count("ticks of " + kind, replayed.ticks());
      count(kind + " played out", replayed.ended() ? 1 : 0);
      count(kind + " with a hit", Math.min(1, hits));
      count("hits", hits);
      count("knock-outs", knockOuts);
    }
  }
}
