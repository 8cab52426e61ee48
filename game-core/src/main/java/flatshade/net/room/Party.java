package flatshade.net.room;

import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.Visitor;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The people of a room: who may come in, who is in charge, and which teams they are on. */
final class Party {
  /** Time enough to reload. After it, someone else may have their seat or their office. */
  static final double GRACE_MILLIS = 10_000;

  /** How long someone who has gone is still known by their secret, and an empty room is kept. */
  static final double MEMORY_MILLIS = 120_000;

  /** In order of arrival. */
  final List<Member> members = new ArrayList<>();

  boolean locked;

  private final List<String> removedSecrets = new ArrayList<>();
  private int lastId;
  private int teamsOffered = Plan.FIRST.teams();

  /** The person whom a hello is from, who may be new; or none, if they have been refused. */
  @Nullable Member admit(Connection connection, Up.Hello hello) {
    Visitor visitor = hello.visitor();
    for (Member known : members) {
      if (known.secret.equals(visitor.secret())) {
        return known.resume(hello, connection) ? known : null;
      }
    }
    if (removedSecrets.contains(visitor.secret())) {
      connection.refuse(Failure.REMOVED);
    } else if (locked) {
      connection.refuse(Failure.LOCKED);
    } else if (!makeRoomFor(visitor)) {
      connection.refuse(Failure.ROOM_FULL);
    } else {
      Member member = new Member(++lastId, hello, connection);
      members.add(member);
      return member;
    }
    return null;
  }

  private boolean makeRoomFor(Visitor visitor) {
    boolean plays = visitor.seats() > 0 && teamsTaken().size() < Limits.SEATS;
    if (members.size() < Limits.PEOPLE && (plays || spectators() < Limits.SPECTATORS)) {
      return true;
    }
    for (Member member : members) {
      if (!member.isConnected() && member.teams.isEmpty()) {
        return members.remove(member);
      }
    }
    return false;
  }

  private int spectators() {
    int count = 0;
    for (Member member : members) {
      count += member.teams.isEmpty() ? 1 : 0;
    }
    return count;
  }

  /** The earliest to arrive who is still about: the room's maker, whenever they are. */
  @Nullable Member host(double now) {
    for (Member member : members) {
      if (!member.isGoneFor(GRACE_MILLIS, now)) {
        return member;
      }
    }
    return null;
  }

  /** Sends away a person who arrived after the host, and gives them. */
  @Nullable Member remove(int id, Member host) {
    for (Member member : members) {
      if (member.id == id && id > host.id) {
        member.connection.refuse(Failure.REMOVED);
        removedSecrets.add(member.secret);
        if (removedSecrets.size() > Limits.PEOPLE) {
          removedSecrets.remove(0);
        }
        return member;
      }
    }
    return null;
  }

  /** The team of every seat that someone has. */
  List<Integer> teamsTaken() {
    List<Integer> teams = new ArrayList<>();
    for (Member member : members) {
      teams.addAll(member.teams);
    }
    return teams;
  }

  /** The teams of the plan's places that nobody has. */
  List<Integer> freePlaces(Plan plan) {
    List<Integer> free = new ArrayList<>(plan.places());
    for (Integer team : teamsTaken()) {
      free.remove(team);
    }
    return free;
  }

  /** The first of the teams that have the fewest people connected. */
  int emptiestTeam(Plan plan) {
    int[] people = new int[Limits.TEAMS];
    for (Member member : members) {
      for (int team : member.teams) {
        people[team] += member.isConnected() ? 1 : 0;
      }
    }
    int emptiest = 0;
    for (int team = 1; team < plan.teams(); team++) {
      emptiest = people[team] < people[emptiest] ? team : emptiest;
    }
    return emptiest;
  }

  /** Between rounds: gives someone these seats in place of their own, if there are enough. */
  boolean sit(Member member, List<Integer> teams) {
    boolean fits = teamsTaken().size() - member.teams.size() + teams.size() <= Limits.SEATS;
    if (fits) {
      member.teams = new ArrayList<>(teams);
    }
    return fits;
  }

  /** Between rounds: frees the seats of those who have gone, and seats those who are waiting. */
  void arrange(Plan plan, double now) {
    fit(plan);
    for (Member member : members) {
      if (member.isGoneFor(GRACE_MILLIS, now)) {
        unseat(member);
      }
    }
    members.removeIf(member -> member.isGoneFor(MEMORY_MILLIS, now));
    for (Member member : members) {
      while (member.seatsWanted > 0 && member.isConnected() && teamsTaken().size() < Limits.SEATS) {
        List<Integer> free = freePlaces(plan);
        member.teams.add(free.isEmpty() ? emptiestTeam(plan) : free.get(0));
        member.seatsWanted--;
      }
    }
  }

  /** Moves people off teams that a new plan lacks, and spreads those who had only one. */
  private void fit(Plan plan) {
    boolean spread = teamsOffered == 1 && plan.teams() > 1;
    teamsOffered = plan.teams();
    for (int i = members.size() - 1; i >= 0; i--) {
      List<Integer> teams = members.get(i).teams;
      for (int seat = teams.size() - 1; seat >= 0; seat--) {
        if (spread || teams.get(seat) >= plan.teams()) {
          teams.remove(seat);
          teams.add(seat, emptiestTeam(plan));
        }
      }
    }
  }

  private static void unseat(Member member) {
    member.seatsWanted += member.teams.size();
    member.teams.clear();
  }
}
