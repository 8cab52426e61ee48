package flatshade.stackmates.missions;

import flatshade.engine.state.Fixed;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/** Spots that share a name, each of which needs one of the player's units or stacks at once. */
final class Plates {
  @Fixed final List<Place> places;
  private final boolean forStacks;
  private final List<Site> sites = new ArrayList<>();

  Plates(List<Place> places, boolean forStacks) {
    this.places = places;
    this.forStacks = forStacks;
  }

  int count() {
    return places.size();
  }

  void open(Referee referee) {
    for (Place place : places) {
      sites.add(referee.addSite(forStacks ? Site.Kind.PEN : Site.Kind.POST, place, null));
    }
  }

  void close(Referee referee) {
    for (Site site : sites) {
      referee.removeSite(site);
    }
  }

  /** Lights those that are covered, and counts them. */
  int tick(Referee referee, Team player) {
    List<? extends Actor> weights = forStacks ? referee.match().stacks : player.units;
    int covered = 0;
    for (int i = 0; i < sites.size(); i++) {
      Site site = sites.get(i);
      boolean on = false;
      for (int j = 0; j < weights.size(); j++) {
        Actor weight = weights.get(j);
        on |= weight.team == player && site.contains(weight) && weight.y > site.y - 0.25;
      }
      referee.mark(site, on ? player : null);
      covered += on ? 1 : 0;
    }
    return covered;
  }

  /** Whether too few crates are left for the team-mates that it still needs. */
  boolean isHopeless(int crew, int crates) {
    return !forStacks && crates / Recipe.TEAMMATE.crates() < count() - crew;
  }

  void addGoals(List<Goal> goals) {
    for (Site site : sites) {
      if (!forStacks || site.owner == null) {
        goals.add(Goal.of(forStacks ? Goal.Kind.FORTIFY : Goal.Kind.PRESS, null, site));
      }
    }
  }

  void sync(MatchLedger ledger) {
    ledger.sites("plates", sites);
  }
}
