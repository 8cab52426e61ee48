package flatshade.stackmates.ai;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Structure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TeamMatesTest {
  private static final String CAUSEWAY = "box at -6 -1 10 size 4 1 20 colour grey";

  @Test
  void leftAloneTheyArmThemselvesAndLeaveTheCrewToThePerson() {
    Drill drill = new Drill("");
    assertThat(drill.within(30, () -> drill.mate.armed())).isTrue();
    assertThat(drill.within(30, () -> drill.team.size() > 2)).isFalse();
  }

  @Test
  void theyLeaveThePersonsBuildAsItIs() {
    Drill drill = new Drill("");
    drill.order(Order.Kind.HOLD, -20, 8);
    drill.stack(0);
    drill.stack(1);
    drill.order(Order.Kind.FREE, 0, 0);
    assertThat(drill.pad().slots()).isEqualTo(0b11);
    drill.walkTo(-1, 9, 1);

    assertThat(drill.within(60, () -> drill.pad().slots() != 0b11)).isFalse();
  }

  @Test
  void theyBringFarCratesToThePersonsPad() {
    Drill drill = new Drill("box at 0 -1 -5 size 12 1 10 colour grey; marker drop at 6 0 0");
    drill.order(Order.Kind.HOLD, -20, 8);
    drill.stack(0);
    drill.order(Order.Kind.FREE, 0, 0);
    List<Crate> far = drill.match.crates.stream().filter(crate -> crate.x > 0).toList();

    assertThat(drill.within(20, () -> far.stream().anyMatch(crate -> liesByPad(crate, drill))))
        .isTrue();
    assertThat(drill.pad().slots()).isEqualTo(1);
  }

  private static boolean liesByPad(Crate crate, Drill drill) {
    return crate.state == Load.State.LOOSE && crate.distanceTo(drill.pad().x, drill.pad().z) < 6;
  }

  @ParameterizedTest
  @EnumSource
  void theyBuildTheRecipeOrderedAndNoOther(Recipe recipe) {
    Drill drill = new Drill("");
    drill.orderBuild(recipe);

    assertThat(drill.within(50, () -> drill.team.built(recipe) == 1)).isTrue();
    assertThat(drill.team.stat(Stat.BUILDS)).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPECIALIST", "VEHICLE"})
  void theyLeaveABubbleShutWhileThePersonMayBePicking(Recipe recipe) {
    Drill drill = new Drill("");
    drill.orderBuild(recipe);
    drill.walkTo(drill.pad().x, drill.pad().z, 5);
    drill.within(50, () -> Integer.bitCount(drill.pad().slots()) == recipe.crates());

    for (int picks = 0; picks < 2; picks++) {
      assertThat(drill.within(3, () -> drill.team.built(recipe) > 0)).isFalse();
      drill.tap(Command.press(Controls.PICK));
    }

    assertThat(drill.within(8, () -> drill.team.built(recipe) > 0)).isTrue();
    if (recipe == Recipe.VEHICLE) {
      assertThat(drill.match.vehicles.get(0).type)
          .isEqualTo(Content.BUNDLED.buildableVehicles.get(2));
    } else {
      assertThat(drill.team.units)
          .extracting(unit -> unit.unitClass)
          .contains(Content.BUNDLED.specialists.get(2));
    }
  }

  @Test
  void anOrderedBuildIsMadeEvenIfCratesMustComeOffFirst() {
    Drill drill = new Drill("");
    drill.order(Order.Kind.HOLD, -20, 8);
    drill.stack(0);
    drill.stack(1);
    drill.stack(2);
    drill.stack(3);
    drill.orderBuild(Recipe.LIGHT);

    assertThat(drill.within(20, () -> drill.team.built(Recipe.LIGHT) == 1)).isTrue();
    assertThat(drill.team.stat(Stat.BUILDS)).isEqualTo(1);
  }

  @Test
  void theyFollow() {
    Drill drill = new Drill(CAUSEWAY);
    drill.order(Order.Kind.FOLLOW, 0, 0);
    drill.walkTo(-4, 8, 0.3);
    drill.walkTo(-4, 22, 0.3);

    assertThat(drill.within(2, () -> drill.mate.distanceTo(drill.person) < 4)).isTrue();
  }

  @Test
  void theyStayWhereTheyAreToldToHold() {
    Drill drill = new Drill("");
    assertThat(drill.sends(-4, 0, -6, 5)).isTrue();
    assertThat(drill.within(20, () -> drill.mate.distanceTo(-4, -6) > 1)).isFalse();
  }

  @Test
  void theyAttackWhatIsPointedAt() {
    Drill drill = new Drill(CAUSEWAY);
    Structure base = drill.match.structures.get(1);
    drill.walkTo(-4, 8, 0.3);
    drill.walkTo(-4, 29, 0.3);
    drill.order(Order.Kind.ATTACK, base.x, base.z);

    assertThat(drill.within(40, () -> base.health < base.maxHealth)).isTrue();
  }

  @Test
  void aSeatThatIsLeftIsPlayedToAWin() {
    Drill drill = new Drill(CAUSEWAY);
    drill.tap(Command.press(Controls.LEAVE));

    assertThat(drill.within(220, () -> drill.match.ended)).isTrue();
    assertThat(drill.match.winners).containsExactly(drill.team);
  }
}
