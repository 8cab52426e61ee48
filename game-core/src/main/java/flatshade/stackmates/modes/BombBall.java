package flatshade.stackmates.modes;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bomb, lit by the first to lift it. It scores when it goes off in a rival's pen, which it does
 * on arriving there; if the fuse runs out first, it goes off wherever it is.
 */
final class BombBall extends Contest {
  private static final int FUSE_TICKS = 14 * Match.TICKS_PER_SECOND;
  private static final int RESTART_TICKS = 12 * Match.TICKS_PER_SECOND;
  private static final double BLAST = 4;
  private static final int DAMAGE = 90;

  private @Nullable Token bomb;
  private int restartTick = RESTART_TICKS;

  BombBall() {
    super("bomb-ball", 5);
  }

  @Override
  void setOut(Referee referee) {
    openPens(referee);
  }

  @Override
  void play(Referee referee) {
    Match match = referee.match();
    Token ball = bomb;
    if (ball == null) {
      if (match.ticks >= restartTick) {
        bomb = referee.addToken(Token.Kind.BOMB, null, match.arena.ball());
        referee.say(Message.of("stackmates.modes.bomb-ball.in-play"));
        refreshGoals(match);
      }
    } else if (ball.gone) {
      bomb = null;
      restartTick = match.ticks + RESTART_TICKS;
      refreshGoals(match);
    } else if (ball.handler != null) {
      burn(referee, ball, ball.handler.team);
    }
  }

  private void burn(Referee referee, Token ball, Team lastToHold) {
    referee.setFuse(ball, ball.fuse == 0 ? Numbers.round(FUSE_TICKS * roominess()) : ball.fuse - 1);
    boolean scored = false;
    for (int i = 0; i < pens.size(); i++) {
      Site pen = pens.get(i);
      if (pen.contains(ball) && !requireNonNull(pen.owner).isAlliedWith(lastToHold)) {
        referee.score(lastToHold, 1, pen);
        scored = true;
      }
    }
    if (scored || ball.fuse == 0) {
      referee.explode(ball, BLAST, DAMAGE);
      referee.remove(ball);
    }
  }

  @Override
  void addGoals(Team team, List<Goal> list) {
    for (Site pen : pens) {
      if (bomb != null && !requireNonNull(pen.owner).isAlliedWith(team)) {
        list.add(Goal.of(Goal.Kind.DELIVER, bomb, pen));
      }
    }
  }

  @Override
  public void sync(MatchLedger ledger) {
    super.sync(ledger);
    bomb = ledger.entity("bomb", bomb);
    restartTick = ledger.number("restart-tick", restartTick);
  }
}
