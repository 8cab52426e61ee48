package flatshade.stackmates.modes;

import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stand on a post with no enemy there to take it. Each post held scores every few seconds. */
final class Posts extends Contest {
  private static final double TAKEN_PER_TICK = 1.0 / (2 * Match.TICKS_PER_SECOND);

  /** With several posts each pays less often, so that a match lasts as long on any arena. */
  private static final int TICKS_PER_POINT = 6 * Match.TICKS_PER_SECOND / 5;

  @Fixed private final List<Site> posts = new ArrayList<>();
  @Cache private final List<Entity> nearby = new ArrayList<>();

  Posts() {
    super("posts", 100);
  }

  @Override
  void setOut(Referee referee) {
    for (Place place : referee.match().arena.posts()) {
      posts.add(referee.addSite(Site.Kind.POST, place, null));
    }
  }

  @Override
  void play(Referee referee) {
    boolean payday = referee.match().ticks % (TICKS_PER_POINT * posts.size()) == 0;
    for (int i = 0; i < posts.size(); i++) {
      Site post = posts.get(i);
      contest(referee, post);
      if (payday && post.owner != null) {
        referee.score(post.owner, 1, post);
      }
    }
  }

  private void contest(Referee referee, Site post) {
    referee.match().near(post.x, post.z, post.radius(), nearby);
    Team present = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor && isManned(actor) && post.contains(actor)) {
        if (present != null && actor.isEnemyOf(present)) {
          return;
        }
        present = actor.team;
      }
    }
    if (present == null || isOnSide(post.owner, present)) {
      referee.claim(post, null, 0);
    } else {
      double soFar = isOnSide(post.claimant, present) ? post.progress : 0;
      referee.claim(post, present, soFar + TAKEN_PER_TICK);
    }
  }

  private static boolean isManned(Actor actor) {
    return actor instanceof Unit || (actor instanceof Vehicle vehicle && vehicle.driver != null);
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
}
