package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Order;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatsTest extends InTheYard {

  private final UnitView first;
  private final UnitView near;
  private final UnitView far;

  SeatsTest() {
    yard = Scenario.inYard("", "you,idle");
    first = friend(-2, 0.5);
    near = friend(-2, 4);
    far = friend(-2, 9);
    yard.run(1);
  }

  private void press(Command command) {
    yard.tick(command);
    yard.tick();
  }

  private void order(int argument) {
    press(Command.press(Controls.ORDER).choosing(argument));
  }

  @Test
  void switchGoesRoundTheTeamOrStraightToAUnit() {
    press(Command.press(Controls.SWITCH));
    assertThat(yard.seated(0)).isEqualTo(near);
    press(Command.press(Controls.SWITCH).choosing(first.id()));
    assertThat(yard.seated(0)).isEqualTo(first);
    press(Command.press(Controls.SWITCH).choosing(enemy(9, 9).id()));
    assertThat(yard.seated(0)).isEqualTo(first);
  }

  @Test
  void aSeatMovesOnWhenItsUnitIsKnockedOut() {
    yard.wear(first, first.health());
    yard.run(SECOND);
    assertThat(yard.seated(0)).isEqualTo(near);
  }

  @Test
  void singleOrdersReachTheNearestMateAndThenTheNext() {
    order(Controls.order(Order.Kind.FOLLOW, false));
    assertThat(List.of(near, far)).extracting(UnitView::orderTarget).containsExactly(first, null);
    order(Controls.order(Order.Kind.FOLLOW, false));
    assertThat(far.orderTarget()).isEqualTo(first);
  }

  @Test
  void anAttackOrderTakesTheEnemyPointedAtAndEndsWithIt() {
    enemy(3, 4);
    UnitView target = enemy(7, 7);
    yard.run(10);
    Command attack =
        Command.press(Controls.ORDER).choosing(Controls.order(Order.Kind.ATTACK, true));
    press(first.aimAt(attack, 6, 7));
    assertThat(List.of(near, far)).extracting(UnitView::orderTarget).containsOnly(target);
    yard.wear(target, target.health());
    yard.run(2);
    assertThat(near.order()).isEqualTo("free");
  }

  @Test
  void aBuildOrderShowsAGhostThatGuidesCratesUntilItIsOpened() {
    order(Controls.orderBuild(Recipe.THROWN, true));
    assertThat(yard.team(US).plan()).isEqualTo(Recipe.THROWN);
    press(Command.press(Controls.SWITCH));
    for (int i = 0; i < 2; i++) {
      fetch(first);
      yard.press(first, Controls.ACT);
    }
    assertThat(pad().slots()).isEqualTo(0b0011);
    assertThat(far.order()).isEqualTo("build");
    kick(first);
    assertThat(yard.team(US).plan()).isNull();
    assertThat(far.order()).isEqualTo("free");
  }

  @Test
  void aPilotTakesOverFromSomeoneWhoLeavesAndHandsBack() {
    yard.hold(first, Command.move(-Command.FULL, 0));
    yard.run(20);
    assertThat(first.speed()).isZero();
    press(Command.press(Controls.LEAVE));
    assertThat(first.speed()).isPositive();
    press(Command.press(Controls.JOIN));
    assertThat(yard.seated(0)).isEqualTo(first);
  }

  @Test
  void aNewcomerJoinsInMidMatchAndNeverSharesAUnit() {
    yard.tick(Command.IDLE, Command.press(Controls.JOIN).choosing(0));
    press(Command.press(Controls.SWITCH));
    assertThat(List.of(yard.seated(0), yard.seated(1))).containsExactly(far, near);
  }
}
