package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.StackView;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldTest extends InTheYard {
  private final UnitView builder = friend(10, 10);

  private void liftTower(int crates) {
    for (int i = 0; i < crates; i++) {
      fetch(builder);
    }
  }

  private StackView build(int picks) {
    liftTower(2);
    for (int i = 0; i < picks; i++) {
      yard.press(builder, Controls.PICK);
    }
    yard.press(builder, Controls.ACT);
    return yard.stacks().get(yard.stacks().size() - 1);
  }

  @Test
  void eachCrateOfATowerSlowsItsCarrierUpToALimit() {
    double before = Double.MAX_VALUE;
    for (int crates = 1; crates <= Content.BUNDLED.balance.mostCarried; crates++) {
      fetch(builder);
      yard.hold(builder, Command.move(0, crates % 2 == 0 ? Command.FULL : -Command.FULL), 15);
      assertThat(builder.speed()).isLessThan(before);
      before = builder.speed();
      yard.run(10);
    }
    yard.addCrate(beside(builder), builder.z());
    assertThat(yard.action(builder).verb()).isNotEqualTo("pile-on");
  }

  @Test
  void oneBulletSpillsATower() {
    liftTower(3);
    UnitView sniper = yard.arm(enemy(15, 10), "stapler");
    yard.run(10);
    yard.press(sniper, FIRE);
    yard.run(SECOND);
    assertThat(builder.cratesCarried()).isZero();
    assertThat(yard.crates()).hasSize(3).allMatch(LoadView::loose);
  }

  @Test
  void twoUprightAreATurretThatShootsAndInTimeCrumbles() {
    StackView turret = build(0);
    UnitView passer = dummy(17, 10);
    yard.run(2 * SECOND);
    assertThat(turret.kind()).isEqualTo("turret");
    assertThat(passer.healthLost()).isPositive();
    assertThat(yard.crates()).isEmpty();
    assertThat(yard.runUntil(turret::gone, Content.BUNDLED.stacks.get(0).lasts())).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"stapler, false", "buoy, true", "lighthouse, true"})
  void twoFlatAreABarricadeThatStopsBulletsOneWay(String weapon, boolean getsPast) {
    assertThat(build(1).kind()).isEqualTo("barricade");
    UnitView attacker = yard.arm(dummy(17, 10), weapon);
    yard.arm(builder, "stapler");
    yard.run(SECOND);
    yard.press(attacker, Controls.FIRE, 10, 10);
    yard.press(builder, Controls.FIRE, 17, 10);
    yard.run(SECOND);
    assertThat(builder.healthLost() > 0).isEqualTo(getsPast);
    assertThat(attacker.healthLost()).isPositive();
  }

  @Test
  void aStackGrowsByThePadsRuleAndStepsThrowAFriendOverAWall() {
    StackView stack = build(1);
    fetch(builder);
    yard.press(builder, Controls.ACT, stack.x(), stack.z());
    assertThat(stack.kind()).isEqualTo("steps");
    yard.hold(builder, EAST);
    assertThat(yard.runUntil(() -> builder.y() > 3, SECOND)).isTrue();
  }

  @Test
  void aKickedStackBowlsOverACrowd() {
    StackView stack = build(1);
    List<UnitView> crowd = List.of(dummy(14, 10.5), dummy(16, 9.5));
    yard.press(builder, Controls.KICK, stack.x(), stack.z());
    yard.run(2 * SECOND);
    assertThat(crowd)
        .extracting(UnitView::healthLost)
        .containsOnly(Content.BUNDLED.balance.shuntDamage);
    assertThat(stack.speed()).isZero();
  }

  @Test
  void aTeamAtItsLimitLosesItsOldestStack() {
    StackView oldest = build(1);
    for (int i = 0; i < Content.BUNDLED.balance.mostStacks; i++) {
      assertThat(oldest.gone()).isFalse();
      yard.hold(builder, Command.move(0, -Command.FULL), 32);
      yard.hold(builder, EAST, 4);
      yard.run(10);
      build(1);
    }
    assertThat(oldest.gone()).isTrue();
  }
}
