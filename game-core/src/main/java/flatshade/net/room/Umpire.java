package flatshade.net.room;

import flatshade.net.Desync;
import flatshade.net.Round;
import flatshade.net.wire.Down;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides from what the pages say, since the room plays no game: whose game has drifted, and when
 * the round is over. Each page that has a seat has one vote, and spectators have none.
 */
final class Umpire {
  /** How long a disputed hash waits for the other players'. */
  private static final double BALLOT_MILLIS = 300;

  /** How long the host's word that the round is over waits for a majority's. */
  private static final double ENDING_MILLIS = 3_000;

  private static final int CHECKS_KEPT = 128;
  private static final int NO_DISPUTE = -1;

  /** What one page has said of its game. */
  private static final class Witness {
    final Member member;
    final int[] ticks = new int[CHECKS_KEPT];
    final @Nullable String[] hashes = new String[CHECKS_KEPT];
    boolean hasRebuilt;

    /** Until the page has obeyed this, whatever it says is of the game that drifted. */
    Down.@Nullable Verdict verdict;

    Up.@Nullable Ended ended;
    double endedAt;

    Witness(Member member) {
      this.member = member;
    }

    boolean votes() {
      return verdict == null && member.isConnected() && !member.teams.isEmpty();
    }
  }

  private final Premises premises;
  private final Party party;
  private final Round round;
  private final Map<Member, Witness> witnesses = new LinkedHashMap<>();
  private int disputed = NO_DISPUTE;
  private double disputedAt;

  Umpire(Premises premises, Party party, Round round) {
    this.premises = premises;
    this.party = party;
    this.round = round;
  }

  void take(Member member, Up.Checks checks, int closed) {
    Witness witness = witness(member);
    int tick = checks.first();
    for (String hash : checks.hashes()) {
      if (witness.verdict == null && tick <= closed) {
        witness.ticks[slot(tick)] = tick;
        witness.hashes[slot(tick)] = hash;
        compare(witness, tick, hash);
      }
      tick += round.checkEvery();
    }
  }

  private void compare(Witness witness, int tick, String hash) {
    for (Witness other : witnesses.values()) {
      String theirs = hashAt(other, tick);
      boolean matters = witness.votes() || other.votes();
      if (disputed == NO_DISPUTE && matters && theirs != null && !theirs.equals(hash)) {
        disputed = tick;
        disputedAt = premises.now();
      }
    }
  }

  void take(Member member, Up.Ended ended) {
    Witness witness = witness(member);
    if (witness.verdict == null && witness.ended == null) {
      witness.ended = ended;
      witness.endedAt = premises.now();
    }
  }

  void rebuilt(Member member) {
    if (!member.outOfStep) {
      witness(member).verdict = null;
    }
  }

  /** Repeats a verdict that may have been lost with a link. */
  void remind(Member member) {
    Down.Verdict verdict = witness(member).verdict;
    if (verdict != null) {
      member.connection.send(verdict);
    }
  }

  /**
   * Judges the disputed tick, once the votes are in. The minority rebuild from the log. With no
   * majority all do, and if they still differ, the earliest to have arrived is taken to be right.
   */
  void settle(double now) {
    if (disputed == NO_DISPUTE) {
      return;
    }
    forgetLeavers();
    List<Witness> voters = voters();
    boolean complete = !voters.removeIf(voter -> hashAt(voter, disputed) == null);
    if (!complete && now - disputedAt < BALLOT_MILLIS) {
      return;
    }
    Witness right = majority(voters, voter -> hashAt(voter, disputed));
    if (right == null && !voters.isEmpty() && allHaveRebuilt(voters)) {
      right = voters.get(0);
    }
    Map<Witness, Desync> wrong = new LinkedHashMap<>();
    for (Witness witness : right == null ? voters : witnesses.values()) {
      Desync desync = difference(witness, right == null ? voters : List.of(right));
      if (desync != null && (right != null || !witness.hasRebuilt)) {
        wrong.put(witness, desync);
      }
    }
    wrong.forEach(this::sentence);
    disputed = NO_DISPUTE;
  }

  private static boolean allHaveRebuilt(List<Witness> voters) {
    for (Witness voter : voters) {
      if (!voter.hasRebuilt) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Desync difference(Witness witness, List<Witness> others) {
    String hash = hashAt(witness, disputed);
    for (Witness other : others) {
      String theirs = hashAt(other, disputed);
      if (hash != null && theirs != null && !hash.equals(theirs)) {
        return new Desync(disputed, hash, witness.member.runtime, theirs, other.member.runtime);
      }
    }
    return null;
  }

  private void sentence(Witness witness, Desync desync) {
    premises.counts().desyncs++;
    witness.member.outOfStep = witness.hasRebuilt;
    witness.verdict = new Down.Verdict(round.number(), desync, witness.hasRebuilt);
    witness.hasRebuilt = true;
    witness.ended = null;
    Arrays.fill(witness.hashes, null);
    remind(witness.member);
  }

  /**
   * How the round ended, if most players agree, or else if the host has said so for a while.
   *
   * @param hurried to take the host's word at once
   */
  Up.@Nullable Ended ending(double now, boolean hurried) {
    Witness agreed = majority(voters(), voter -> voter.ended);
    if (agreed != null) {
      return agreed.ended;
    }
    Witness host = witnesses.get(party.host(now));
    return host != null && (hurried || now - host.endedAt > ENDING_MILLIS) ? host.ended : null;
  }

  /** In order of arrival. One who is rebuilding has said nothing yet, but still counts. */
  private List<Witness> voters() {
    List<Witness> voters = new ArrayList<>();
    for (Member member : party.members) {
      if (member.isConnected() && !member.teams.isEmpty() && !member.outOfStep) {
        voters.add(witness(member));
      }
    }
    return voters;
  }

  /** One of more than half of the voters who say the same. */
  private static @Nullable Witness majority(
      List<Witness> voters, Function<Witness, @Nullable Object> say) {
    for (Witness voter : voters) {
      Object said = say.apply(voter);
      int agreeing = 0;
      for (Witness other : voters) {
        agreeing += said != null && said.equals(say.apply(other)) ? 1 : 0;
      }
      if (2 * agreeing > voters.size()) {
        return voter;
      }
    }
    return null;
  }

  private Witness witness(Member member) {
    if (!witnesses.containsKey(member)) {
      forgetLeavers();
    }
    return witnesses.computeIfAbsent(member, Witness::new);
  }

  private void forgetLeavers() {
    witnesses.keySet().retainAll(party.members);
  }

  private @Nullable String hashAt(Witness witness, int tick) {
    return witness.ticks[slot(tick)] == tick ? witness.hashes[slot(tick)] : null;
  }

  private int slot(int tick) {
    return tick / round.checkEvery() % CHECKS_KEPT;
  }
}
