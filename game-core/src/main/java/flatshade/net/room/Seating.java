package flatshade.net.room;

import flatshade.engine.play.Command;
import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.wire.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A round's seats, and whose they are. Seats are added at the end and never taken away. */
final class Seating {
  private static final double NEVER = Double.NEGATIVE_INFINITY;

  private final Premises premises;
  private final Party party;
  private final Plan plan;
  private final List<Seat> seats = new ArrayList<>();

  /** Each person's seats, in the order of their {@link Member#teams}. */
  private final Map<Member, List<Seat>> owned = new LinkedHashMap<>();

  /** A bit for each seat that a person has had, since commands for it may still be on their way. */
  private final Map<Member, Integer> everOwned = new LinkedHashMap<>();

  /** How many of the seats the game has been told of. */
  private int announced;

  Seating(Premises premises, Party party, Plan plan, double origin) {
    this.premises = premises;
    this.party = party;
    this.plan = plan;
    List<Integer> teams = party.teamsTaken();
    for (int team : party.freePlaces(plan)) {
      if (teams.size() < Limits.SEATS) {
        teams.add(team);
      }
    }
    for (int team = 0; team < plan.teams(); team++) {
      for (int each : teams) {
        if (each == team) {
          add(team);
        }
      }
    }
    announced = seats.size();
    for (Member member : party.members) {
      for (int team : List.copyOf(member.teams)) {
        give(Objects.requireNonNull(vacant(team)), member, origin);
      }
    }
  }

  List<Integer> teams() {
    List<Integer> teams = new ArrayList<>();
    for (Seat seat : seats) {
      teams.add(seat.team);
    }
    return teams;
  }

  List<Integer> indicesOf(Member member) {
    List<Integer> indices = new ArrayList<>();
    for (Seat seat : seatsOf(member)) {
      indices.add(seat.index);
    }
    return indices;
  }

  /** A bit for each of a person's seats. */
  int bitsOf(Member member) {
    int bits = 0;
    for (Seat seat : seatsOf(member)) {
      bits |= 1 << seat.index;
    }
    return bits;
  }

  private List<Seat> seatsOf(Member member) {
    return owned.getOrDefault(member, List.of());
  }

  /** The row for a tick that closes now. The game has room in a tick for one new seat. */
  Row close(int tick, double now) {
    Row row = Row.IDLE;
    for (int i = 0; i < announced; i++) {
      row = row.with(i, seats.get(i).close(tick, now));
    }
    if (announced < seats.size()) {
      Seat added = seats.get(announced++);
      row = row.with(added.index, Command.press(premises.buttons().join()).choosing(added.team));
    }
    return row;
  }

  boolean trespasses(Member member, List<Row> rows) {
    int allowed = everOwned.getOrDefault(member, 0);
    for (Row row : rows) {
      for (int seat = 0; seat < Limits.SEATS; seat++) {
        if ((allowed & 1 << seat) == 0 && !row.get(seat).equals(Command.IDLE)) {
          return true;
        }
      }
    }
    return false;
  }

  void offer(Member member, int first, List<Row> rows, int openTick) {
    double now = member.connection.heardAt;
    for (Seat seat : seatsOf(member)) {
      for (int i = 0; i < rows.size(); i++) {
        if (seat.offer(first + i, rows.get(i).get(seat.index), openTick, now)
            && first + i < openTick) {
          premises.counts().lateCommands++;
        }
      }
    }
  }

  /** Gives someone seats on these teams in place of their own. Says whether there were enough. */
  boolean sit(Member member, List<Integer> teams) {
    List<Seat> free = new ArrayList<>(seatsOf(member));
    for (Seat seat : seats) {
      if (seat.owner() == null) {
        free.add(seat);
      }
    }
    List<Seat> chosen = new ArrayList<>();
    List<Seat> added = new ArrayList<>();
    for (int team : teams) {
      Seat seat = firstOn(team, free);
      if (seat == null) {
        seat = new Seat(seats.size() + added.size(), team, premises.buttons());
        added.add(seat);
      }
      free.remove(seat);
      chosen.add(seat);
    }
    if (seats.size() + added.size() > Limits.SEATS) {
      return false;
    }
    seats.addAll(added);
    for (Seat seat : seatsOf(member)) {
      if (!chosen.contains(seat)) {
        seat.give(null, NEVER);
      }
    }
    owned.remove(member);
    member.teams.clear();
    for (Seat seat : chosen) {
      give(seat, member, NEVER);
    }
    return true;
  }

  /** Frees the seats of someone who is no longer in the room. */
  void vacate(Member member) {
    for (Seat seat : seatsOf(member)) {
      seat.give(null, NEVER);
    }
    owned.remove(member);
    everOwned.remove(member);
  }

  /** Seats those who are waiting, and forgets those who have gone and left no seat behind. */
  void arrange(double now) {
    party.members.removeIf(
        member -> member.teams.isEmpty() && member.isGoneFor(Party.MEMORY_MILLIS, now));
    everOwned.keySet().retainAll(party.members);
    owned.keySet().retainAll(party.members);
    for (Member member : party.members) {
      while (member.seatsWanted > 0 && member.isConnected()) {
        Seat seat = findSeat(now);
        if (seat == null) {
          return;
        }
        give(seat, member, NEVER);
        member.seatsWanted--;
      }
    }
  }

  /** An empty seat, or else one whose owner has not come back, or else a new one. */
  private @Nullable Seat findSeat(double now) {
    for (Seat seat : seats) {
      if (seat.owner() == null) {
        return seat;
      }
    }
    for (Seat seat : seats) {
      Member owner = seat.owner();
      if (owner != null && owner.isGoneFor(Party.GRACE_MILLIS, now)) {
        int place = seatsOf(owner).indexOf(seat);
        seatsOf(owner).remove(place);
        owner.teams.remove(place);
        owner.seatsWanted++;
        return seat;
      }
    }
    boolean mayGrow = plan.places().isEmpty() && seats.size() < Limits.SEATS;
    return mayGrow ? add(party.emptiestTeam(plan)) : null;
  }

  private Seat add(int team) {
    Seat seat = new Seat(seats.size(), team, premises.buttons());
    seats.add(seat);
    return seat;
  }

  private @Nullable Seat vacant(int team) {
    for (Seat seat : seats) {
      if (seat.team == team && seat.owner() == null) {
        return seat;
      }
    }
    return null;
  }

  private static @Nullable Seat firstOn(int team, List<Seat> among) {
    for (Seat seat : among) {
      if (seat.team == team) {
        return seat;
      }
    }
    return null;
  }

  private void give(Seat seat, Member member, double silentSince) {
    if (!member.equals(seat.owner())) {
      seat.give(member, silentSince);
    }
    List<Seat> own = owned.computeIfAbsent(member, unused -> new ArrayList<>());
    own.add(seat);
    everOwned.put(member, everOwned.getOrDefault(member, 0) | 1 << seat.index);
    member.teams.clear();
    for (Seat each : own) {
      member.teams.add(each.team);
    }
  }
}
