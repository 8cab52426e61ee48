package flatshade.stackmates.modes;

import static java.util.Objects.requireNonNull;

import flatshade.engine.state.Cache;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Catch a rival's animal and get it into your own pen. A dropped animal soon finds its way home.
 */
final class Roundup extends Contest {
  private static final double SHY_RANGE = 4;
  private static final double FLEEING_SPEED = 4.2;
  private static final double GRAZING_SPEED = 1.5;

  /** It runs no further than this from its pen, and circles there. */
  private static final double TETHER = 4.5;

  private static final int HOMESICK_TICKS = 8 * Match.TICKS_PER_SECOND;

  /** A penned animal's replacement takes this long, which gives its team time to get back. */
  private static final int ABSENT_TICKS = 12 * Match.TICKS_PER_SECOND;

  private final List<Token> animals = new ArrayList<>();
  @Cache private final List<Entity> nearby = new ArrayList<>();
  private final int[] returnTicks = new int[TeamColour.ALL.size()];

  Roundup() {
    super("roundup", 5);
  }

  @Override
  void setOut(Referee referee) {
    openPens(referee);
    for (Site pen : pens) {
      animals.add(referee.addToken(Token.Kind.ANIMAL, pen.owner, pen.place));
    }
  }

  @Override
  void play(Referee referee) {
    Match match = referee.match();
    for (int i = 0; i < animals.size(); i++) {
      Token animal = animals.get(i);
      Site home = pens.get(i);
      Site captor = captor(animal);
      if (animal.gone) {
        if (match.ticks >= returnTicks[i]) {
          animals.set(i, referee.addToken(Token.Kind.ANIMAL, home.owner, home.place));
          refreshGoals(match);
        }
      } else if (captor != null) {
        referee.score(requireNonNull(captor.owner), 1, captor);
        referee.remove(animal);
        returnTicks[i] = match.ticks + ABSENT_TICKS;
        refreshGoals(match);
      } else if (animal.state == Load.State.LOOSE) {
        roam(referee, animal, home);
      }
    }
  }

  private @Nullable Site captor(Token animal) {
    for (int i = 0; i < pens.size(); i++) {
      Site pen = pens.get(i);
      if (pen.contains(animal)
          && !requireNonNull(pen.owner).isAlliedWith(requireNonNull(animal.team))) {
        return pen;
      }
    }
    return null;
  }

  private void roam(Referee referee, Token animal, Site home) {
    double strayed = animal.distanceTo(home);
    if (strayed > 2 * TETHER) {
      if (referee.match().ticks - animal.stateTick > HOMESICK_TICKS * roominess() * roominess()) {
        referee.remove(animal);
      }
      return;
    }
    double homeward = animal.headingTo(home);
    Unit threat = threat(referee.match(), animal);
    if (threat != null && strayed < TETHER) {
      referee.walk(animal, threat.headingTo(animal), FLEEING_SPEED);
    } else if (threat != null) {
      referee.walk(animal, homeward + 80, FLEEING_SPEED);
    } else if (strayed > home.radius() / 2) {
      referee.walk(animal, homeward, GRAZING_SPEED);
    }
  }

  private @Nullable Unit threat(Match match, Token animal) {
    Team owner = requireNonNull(animal.team);
    match.near(animal.x, animal.z, SHY_RANGE, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Unit unit && unit.isEnemyOf(owner) && !unit.cloaked) {
        return unit;
      }
    }
    return null;
  }

  @Override
  void addGoals(Team team, List<Goal> list) {
    for (Token animal : animals) {
      if (!animal.gone && !requireNonNull(animal.team).isAlliedWith(team)) {
        list.add(Goal.of(Goal.Kind.DELIVER, animal, pens.get(team.index)));
      }
    }
    if (!animals.get(team.index).gone) {
      list.add(Goal.of(Goal.Kind.DEFEND, animals.get(team.index), pens.get(team.index)));
    }
  }

  @Override
  public void sync(MatchLedger ledger) {
    super.sync(ledger);
    ledger.entities("animals", animals);
    ledger.numbers("return-ticks", returnTicks);
  }
}
