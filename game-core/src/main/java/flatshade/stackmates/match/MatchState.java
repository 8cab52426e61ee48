package flatshade.stackmates.match;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is in a match, and how far it has got. The lists are its own: do not change them. */
public abstract sealed class MatchState permits Match {
  final List<Team> teams = new ArrayList<>();
  final List<Seat> seats = new ArrayList<>();
  final List<Unit> units = new ArrayList<>();
  final List<Vehicle> vehicles = new ArrayList<>();
  final List<Structure> structures = new ArrayList<>();
  final List<Pad> pads = new ArrayList<>();
  final List<Crate> crates = new ArrayList<>();
  final List<Token> tokens = new ArrayList<>();
  final List<Pickup> pickups = new ArrayList<>();
  final List<Shot> shots = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();
  final List<Team> winners = new ArrayList<>();
  final Events events = new Events();

  int ticks;
  boolean overtime;
  boolean ended;
  String verdict = "";

  MatchState() {}

  public int ticks() {
    return ticks;
  }

  public List<Team> teams() {
    return teams;
  }

  public List<Seat> seats() {
    return seats;
  }

  /** Every living unit, drivers included. */
  public List<Unit> units() {
    return units;
  }

  public List<Vehicle> vehicles() {
    return vehicles;
  }

  /** Bases and missions' buildings, wrecked or not. */
  public List<Structure> structures() {
    return structures;
  }

  public List<Pad> pads() {
    return pads;
  }

  /** Every crate, whatever its {@linkplain Load#state state}. */
  public List<Crate> crates() {
    return crates;
  }

  public List<Token> tokens() {
    return tokens;
  }

  public List<Pickup> pickups() {
    return pickups;
  }

  public List<Shot> shots() {
    return shots;
  }

  /** The drop zones, posts, pens and spots that are in use. */
  public List<Site> sites() {
    return sites;
  }

  /** What happened in the latest tick. */
  public List<Event> events() {
    return events.latest;
  }

  /** In overtime bases crumble and cannot be repaired, and everyone sees everything. */
  public boolean overtime() {
    return overtime;
  }

  public boolean ended() {
    return ended;
  }

  /** A team and its allies; empty until the end, and after a draw. */
  public List<Team> winners() {
    return winners;
  }

  /** Why it ended, in a few words. */
  public String verdict() {
    return verdict;
  }

  /** The seat that is in charge of a unit, if any is. */
  public @Nullable Seat seatOf(Unit unit) {
    for (int i = 0; i < seats.size(); i++) {
      if (seats.get(i).unit == unit) {
        return seats.get(i);
      }
    }
    return null;
  }
}
