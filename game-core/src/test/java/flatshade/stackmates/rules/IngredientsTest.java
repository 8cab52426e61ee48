package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IngredientsTest extends InTheYard {
  private static final int NORTH_WEST = 0;

  /**
   * Stacks crates on the north-west column, where an empty name is a plain one, and kicks the build
   * open.
   */
  private UnitView build(String... crates) {
    UnitView builder = friend(-2, 0.5);
    for (String name : crates) {
      stack(builder, name, NORTH_WEST);
    }
    kick(builder);
    return builder;
  }

  private void stack(UnitView builder, String name, int column) {
    double x = beside(builder);
    lift(
        builder,
        name.isEmpty() ? yard.addCrate(x, builder.z()) : yard.addIngredient(name, x, builder.z()));
    yard.press(builder, Controls.ACT, pad().slotX(column), pad().slotZ(column));
  }

  private String result() {
    return yard.events(Event.Opened.class).get(0).result();
  }

  private UnitView recruit(String below, String above) {
    build(below, above);
    UnitView recruit = yard.team(US).units().get(1);
    yard.hold(recruit, Command.move(0, Command.FULL), SECOND);
    yard.run(SECOND);
    return recruit;
  }

  @Test
  void whatAnIngredientDoesDependsOnItsLayer() {
    UnitView rocket = recruit("powder", "spring");
    assertThat(result()).isEqualTo("rivet+powder-below+spring-above");
    yard.hold(rocket, EAST, 20);
    assertThat(rocket.speed()).isGreaterThan(Content.BUNDLED.trooper.speed() * 1.2);

    yard = Scenario.inYard();
    UnitView springy = recruit("spring", "powder");
    yard.press(springy, Controls.JUMP);
    yard.runUntil(() -> springy.vy() <= 0, SECOND);
    assertThat(springy.y()).isGreaterThan(2 * Content.BUNDLED.trooper.jumpHeight());
  }

  @Test
  void whatIsOnTopOfAUnitGoesIntoAnyGunThatItHolds() {
    UnitView sapper = yard.arm(recruit("", "powder"), "stapler");
    UnitView target = dummy(sapper.x() + 5, sapper.z());
    UnitView neighbour = dummy(sapper.x() + 5, sapper.z() + 1);
    yard.press(sapper, Controls.FIRE, target.x(), target.z());
    yard.run(SECOND);
    assertThat(neighbour.healthLost()).isPositive();
  }

  @Test
  void aMagnetAboveStealsHealthAndBelowDrawsCrates() {
    UnitView leech = yard.arm(recruit("magnet", "magnet"), "stapler");
    LoadView crate = yard.addCrate(leech.x(), leech.z() + 4.5);
    yard.wear(leech, 50);
    dummy(leech.x() + 6, leech.z());
    yard.hold(leech, FIRE, SECOND);
    assertThat(leech.healthLost()).isLessThan(50);
    yard.run(SECOND);
    assertThat(crate.distanceTo(leech)).isLessThan(2.5);
  }

  @Test
  void anIngredientOnTopOfAFlatBuildGoesIntoIt() {
    yard.fillPad(US, 0b1111);
    build("spring");
    assertThat(result()).isEqualTo("drainpipe+spring-above");
    assertThat(pad().slots()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"straight speed 20", "arc speed 12 blast 0.6", "beam"})
  void aSpringBouncesAModsWeaponOnToASecondEnemy(String flight) {
    for (String crate : List.of("", "spring")) {
      yard = modded(flight);
      UnitView gunner = build(crate);
      dummy(-2, 5);
      UnitView second = dummy(1, 5.5);
      yard.run(10);
      yard.press(gunner, Controls.FIRE, -2, 5);
      yard.run(2 * SECOND);
      assertThat(second.healthLost() > 0).as(crate).isEqualTo(!crate.isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"straight speed 12", "arc speed 12 blast 0.6", "beam"})
  void aMagnetMakesAModsWeaponHitWhatItWasAimedBeside(String flight) {
    for (String crate : List.of("", "magnet")) {
      yard = modded(flight);
      UnitView gunner = build(crate);
      UnitView target = dummy(0, 6);
      yard.run(10);
      yard.press(gunner, Controls.FIRE, -2, 6);
      yard.run(2 * SECOND);
      assertThat(target.healthLost() > 0).as(crate).isEqualTo(!crate.isEmpty());
    }
  }

  private static Scenario modded(String flight) {
    return Scenario.inYard(
        "define weapon peashooter recipe light ammo 9 reload 30 range 8 damage 9 model stapler flight "
            + flight
            + "\nchange set dock light peashooter");
  }

  @Test
  void ingredientsDropOnlyInContestedZones() {
    Scenario harbour = Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "idle,idle")));
    harbour.run(10 * SECOND);
    assertThat(harbour.crates().stream().filter(crate -> !crate.ingredient().isEmpty()))
        .isNotEmpty()
        .allMatch(crate -> crate.distanceTo(0, 0) < 5);
  }
}
