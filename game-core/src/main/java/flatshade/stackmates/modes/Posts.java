package flatshade.stackmates.modes;

import flatshade.engine.play.StateHash;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Referee;
import flatshade.stackmates.match.Site;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.match.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stand on a post with no enemy there to take it. Each post held scores every few seconds. */
final class Posts extends Contest {
  private static final double TAKEN_PER_TICK = 1.0 / (2 * Match.TICKS_PER_SECOND);

  /** With several posts each pays less often, so that a match lasts as long on any arena. */
  private static final int TICKS_PER_POINT = 6 * Match.TICKS_PER_SECOND / 5;

  private final List<Site> posts = new ArrayList<>();
  private final List<Entity> nearby = new ArrayList<>();

  Posts() {
    super("posts", "Hold the posts", "Stand on the posts, and keep them", 100);
  }

  @Override
  void setOut(Referee referee) {
    for (Place place : referee.match().arena().posts()) {
      posts.add(referee.addSite(Site.Kind.POST, place, null));
    }
  }

  @Override
  void play(Referee referee) {
    boolean payday = referee.match().ticks() % (TICKS_PER_POINT * posts.size()) == 0;
    for (int i = 0; i < posts.size(); i++) {
      Site post = posts.get(i);
      contest(referee, post);
      if (payday && post.owner() != null) {
        referee.score(post.owner(), 1, post);
      }
    }
  }

  private void contest(Referee referee, Site post) {
    referee.match().near(post.x(), post.z(), post.radius(), nearby);
    Team present = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor && isManned(actor) && post.contains(actor)) {
        if (present != null && actor.isEnemyOf(present)) {
          return;
        }
        present = actor.team();
      }
    }
    if (present == null || isOnSide(post.owner(), present)) {
      referee.claim(post, null, 0);
    } else {
      double soFar = isOnSide(post.claimant(), present) ? post.progress() : 0;
      referee.claim(post, present, soFar + TAKEN_PER_TICK);
    }
  }

  private static boolean isManned(Actor actor) {
    return actor instanceof Unit || (actor instanceof Vehicle vehicle && vehicle.driver() != null);
  }

  private static boolean isOnSide(@Nullable Team team, Team other) {
    return team != null && team.isAlliedWith(other);
  }

  @Override
  void addGoals(Team team, List<Goal> list) {
    for (Site post : posts) {
      list.add(Goal.of(Goal.Kind.HOLD, null, post));
    }
  }

  @Override
  public void addTo(StateHash hash) {
    for (Site post : posts) {
      hash.add(post.owner() == null ? -1 : post.owner().index()).add(post.progress());
    }
  }
}
