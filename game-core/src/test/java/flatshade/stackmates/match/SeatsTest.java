package flatshade.stackmates.match;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.pad.Recipe;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatsTest {
  private final Scenario yard = new Scenario("", 1);
  private final Seat seat = yard.match.seats().get(0);
  private final Unit first = yard.friend(-2, 0.5);
  private final Unit near = yard.friend(-2, 4);
  private final Unit far = yard.friend(-2, 9);

  SeatsTest() {
    yard.run(1);
  }

  private void press(Command command) {
    yard.tickSeats(command);
    yard.tickSeats();
  }

  private void order(int argument) {
    press(Command.press(Controls.ORDER).choosing(argument));
  }

  @Test
  void switchGoesRoundTheTeamOrStraightToAUnit() {
    press(Command.press(Controls.SWITCH));
    assertThat(seat.unit()).isSameAs(near);
    press(Command.press(Controls.SWITCH).choosing(first.id()));
    assertThat(seat.unit()).isSameAs(first);
    press(Command.press(Controls.SWITCH).choosing(yard.enemy(9, 9).id()));
    assertThat(seat.unit()).isSameAs(first);
  }

  @Test
  void aSeatMovesOnWhenItsUnitIsKnockedOut() {
    yard.referee().wear(first, first.health());
    yard.run(Scenario.SECOND);
    assertThat(seat.unit()).isSameAs(near);
  }

  @Test
  void singleOrdersReachTheNearestMateAndThenTheNext() {
    order(Controls.order(Order.Kind.FOLLOW, false));
    assertThat(List.of(near.order(), far.order()))
        .extracting(Order::target)
        .containsExactly(first, null);
    order(Controls.order(Order.Kind.FOLLOW, false));
    assertThat(far.order().target()).isSameAs(first);
  }

  @Test
  void anAttackOrderTakesTheEnemyPointedAtAndEndsWithIt() {
    yard.enemy(3, 4);
    Unit target = yard.enemy(7, 7);
    yard.run(10);
    Command attack =
        Command.press(Controls.ORDER).choosing(Controls.order(Order.Kind.ATTACK, true));
    press(Controls.aimAt(attack, first, 6, 7));
    assertThat(List.of(near.order(), far.order())).containsOnly(Order.attack(target));
    yard.referee().wear(target, target.health());
    yard.run(2);
    assertThat(near.order()).isEqualTo(Order.FREE);
  }

  @Test
  void aBuildOrderShowsAGhostThatGuidesCratesUntilItIsOpened() {
    order(Controls.orderBuild(Recipe.THROWN, true));
    assertThat(yard.us.planSlots()).isEqualTo(0b0011);
    press(Command.press(Controls.SWITCH));
    for (int i = 0; i < 2; i++) {
      yard.fetch(first, false);
      yard.press(first, Controls.ACT);
    }
    assertThat(yard.pad().slots()).isEqualTo(0b0011);
    assertThat(far.order()).isEqualTo(Order.BUILD);
    yard.kick(first);
    assertThat(yard.us.plan()).isNull();
    assertThat(far.order()).isEqualTo(Order.FREE);
  }

  @Test
  void aPilotTakesOverFromSomeoneWhoLeavesAndHandsBack() {
    yard.hold(first, Command.move(-Command.FULL, 0));
    yard.run(20);
    assertThat(first.speed()).isZero();
    press(Command.press(Controls.LEAVE));
    assertThat(first.speed()).isPositive();
    press(Command.press(Controls.JOIN));
    assertThat(seat.unit()).isSameAs(first);
  }

  @Test
  void aNewcomerJoinsInMidMatchAndNeverSharesAUnit() {
    yard.tickSeats(Command.IDLE, Command.press(Controls.JOIN).choosing(0));
    press(Command.press(Controls.SWITCH));
    assertThat(yard.match.seats()).extracting(Seat::unit).containsExactly(far, near);
  }
}
