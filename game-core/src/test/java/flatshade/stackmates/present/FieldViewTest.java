package flatshade.stackmates.present;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.scene.Batch;
import flatshade.engine.scene.DrawList;
import flatshade.engine.scene.DrawList.Pass;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** How ingredients, towers, stacks, ripening, rallies and fixtures are drawn. */
class FieldViewTest {
  /** One mesh in the picture. */
  private static final class Drawn {
    final float[] floats;

    Drawn(float[] floats) {
      this.floats = floats;
    }

    float x() {
      return floats[3];
    }

    float y() {
      return floats[7];
    }

    float z() {
      return floats[11];
    }

    float aheadZ() {
      return floats[10];
    }

    double width() {
      return Math.hypot(floats[0], floats[8]);
    }
  }

  private Scenario yard;
  private Match match;
  private MatchView view;
  private UnitView hero;
  private Unit unit;

  private void show(String text, double x, double z) {
    yard = Scenario.inYard(text);
    match = yard.game().match();
    hero = yard.addUnit(0, "rivet", x, z);
    unit = (Unit) match.find(hero.id());
    view = new MatchView(match, 1);
    view.viewpoint(0).follow(unit, unit.team);
    watch(1);
  }

  private void watch(int ticks) {
    for (int i = 0; i < ticks; i++) {
      yard.tick();
      view.tick();
      view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
    }
  }

  private void watchUntil(BooleanSupplier done) {
    for (int i = 0; i < 6000 && !done.getAsBoolean(); i++) {
      watch(1);
    }
    assertThat(done.getAsBoolean()).isTrue();
  }

  private void press(int button) {
    yard.hold(hero, Command.press(button));
    watch(1);
    yard.hold(hero, Command.IDLE);
    watch(30);
  }

  private void pileUp(int crates) {
    for (int i = 0; i < crates; i++) {
      yard.addCrate(unit.x + 1.2, unit.z);
      press(Controls.ACT);
    }
    assertThat(unit.cratesCarried()).isEqualTo(crates);
  }

  private Ingredient ingredient(String name) {
    return Ids.named("ingredient", name, match.content.ingredients);
  }

  private Scene scene() {
    return view.scene(view.viewpoint(0), 16 / 9f, Quality.LOW);
  }

  private List<Drawn> all(Pass pass) {
    DrawList list = scene().list();
    List<Drawn> found = new ArrayList<>();
    for (int size = 0; size < DrawList.SIZES; size++) {
      Batch batch = list.batch(pass.ordinal() * DrawList.SIZES + size);
      for (int i = 0; i < batch.count(); i++) {
        int start = batch.start() + i * Batch.STRIDE;
        found.add(new Drawn(Arrays.copyOfRange(list.floats(), start, start + Batch.STRIDE)));
      }
    }
    return found;
  }

  private List<Drawn> drawn(Pass pass, String model, String paint, Livery livery) {
    List<Drawn> all = all(pass);
    Mesh mesh = view.stage.models.get(model, paint).mesh(livery);
    int first = mesh.first() + (pass == Pass.BLENDED ? mesh.outlined() : 0);
    return all.stream().filter(it -> it.floats[16] == first).toList();
  }

  private List<Drawn> drawn(String model, Livery livery) {
    return drawn(Pass.SOLID, model, "team", livery);
  }

  private List<Drawn> drawn(String model, String paint) {
    return drawn(Pass.SOLID, model, paint, Livery.NEUTRAL);
  }

  @Test
  void aModsIngredientIsWornUnderfootFromBelowAndOnTheHeadFromAbove() {
    show("define ingredient rum like spring colour #123456 model gull", 10, 10);

    unit.mix = new Mix(ingredient("rum"), null);
    assertThat(drawn("gull", "123456")).singleElement().matches(it -> it.y() < 0.6);

    unit.mix = new Mix(null, ingredient("rum"));
    assertThat(drawn("gull", "123456")).singleElement().matches(it -> it.y() > 1.8);
  }

  @Test
  void aBuildWearsItsIngredientRightRoundTheLayerThatItIsIn() {
    for (int layer = 0; layer < 2; layer++) {
      show("", -3, 3);
      yard.fillPad(0, 0b0011_0011);
      List<Float> plain = all(Pass.SOLID).stream().map(it -> it.floats[16]).toList();

      match.pads.get(0).crate(4 * layer).ingredient = ingredient("spring");

      int wanted = layer;
      assertThat(all(Pass.SOLID).stream().filter(it -> !plain.contains(it.floats[16])))
          .hasSize(2)
          .allMatch(it -> (int) it.y() == wanted);
    }
  }

  @Test
  void aWrongModelOrSoundIsRefusedWithItsLine() {
    for (String row :
        List.of(
            "change ingredient spring model coyl",
            "change ingredient spring sound coyl",
            "change stack turret model coyl",
            "change fixture locker model coyl")) {
      assertThatThrownBy(() -> show("\n\n" + row, 10, 10))
          .isInstanceOf(BadInput.class)
          .hasMessageContainingAll("3", "'coyl'");
    }
  }

  @Test
  void aTowerStandsOverheadTrailsItsCarrierAndTopplesFromThere() {
    show("", 8, 10);
    pileUp(3);
    yard.hold(hero, Command.move(Command.FULL, 0));
    watch(40);

    List<Drawn> tower = drawn("crate", "team");
    assertThat(tower).hasSize(3);
    assertThat(tower.get(0).y()).isGreaterThan(1.8f);
    assertThat(tower.get(2).y()).isGreaterThan(tower.get(0).y() + 1.6f);
    assertThat(tower.get(2).x()).isLessThan(tower.get(0).x() - 0.05f);

    UnitView enemy = yard.arm(yard.addUnit(1, "rivet", unit.x + 5, unit.z), "stapler");
    yard.hold(enemy, enemy.aimAt(Command.press(Controls.FIRE), unit.x, unit.z));
    watchUntil(() -> unit.carried == null);
    assertThat(drawn("crate", "team")).hasSize(3).allMatch(it -> it.y() > 1.5);
  }

  @Test
  void aTurretStandsWhereItsGhostDidAndTurnsToItsTarget() {
    show("", 8, 10);
    pileUp(2);
    Drawn ghost = drawn(Pass.FADED, "turret-block", "team", Livery.TIDE).get(0);

    press(Controls.ACT);

    assertThat(drawn("turret-block", Livery.TIDE))
        .singleElement()
        .matches(it -> Math.hypot(it.x() - ghost.x(), it.z() - ghost.z()) < 0.05);
    assertThat(all(Pass.FADED)).isEmpty();

    Stack turret = match.stacks.get(0);
    yard.setHealth(yard.addUnit(1, "rivet", turret.x, turret.z - 5), 9000);
    watch(90);
    assertThat(drawn("stack-gun", "team")).singleElement().matches(it -> it.aheadZ() < -0.9);

    match.referee().wear(turret, turret.health);
    watch(2);
    assertThat(drawn("turret-block", Livery.TIDE)).isEmpty();
  }

  @Test
  void aRivalsBuildIsSeenToFillAsItRipens() {
    show("", 27, 3);
    yard.fillPad(1, 0b0001_0001);
    watch(match.balance.ripenTicks / 4);
    float early = drawn("ripening-line", "team").get(0).y();

    watch(match.balance.ripenTicks / 2);
    assertThat(drawn("ripening-line", "team").get(0).y()).isGreaterThan(early + 0.8f);

    watchUntil(() -> !yard.events(Event.Ripened.class).isEmpty());
    assertThat(drawn("ripening-line", "team")).isEmpty();
  }

  @Test
  void aRallysRingIsItsRangeAndIsFullAsItGoesOff() {
    show("change balance rally-range 7", 24, -8);
    Structure base = match.teams.get(1).base;
    base.ralliesLeft = 1;
    base.health = 1;

    watch(match.balance.rallyWarningTicks / 2);
    assertThat(drawn("rally-ring", Livery.FLARE).get(0).width()).isBetween(6.95, 7.05);
    assertThat(drawn(Pass.BLENDED, "rally-fill", "team", Livery.FLARE).get(0).width())
        .isBetween(3.4, 3.6);

    watchUntil(() -> match.ticks == base.rallyTick - 1);
    assertThat(drawn(Pass.BLENDED, "rally-fill", "team", Livery.FLARE).get(0).width())
        .isBetween(6.95, 7.05);

    watch(1);
    assertThat(drawn("rally-ring", Livery.FLARE)).isEmpty();
  }

  @Test
  void aJackdawIsDrawnOverItsCrateAndNotWhileItIsAway() {
    show("marker fixture jackdaw at 24 0 10", 12, 16);
    yard.addCrate(10, 10);
    Fixture bird = match.fixtures.get(0);
    bird.prize = match.crates.get(0);
    bird.dueTick = 0;
    watchUntil(() -> bird.hauling);
    watch(10);

    Drawn body = drawn("jackdaw", "orange").get(0);
    assertThat(drawn("jackdaw-wing", "team")).hasSize(2);
    assertThat(drawn("crate", "team"))
        .singleElement()
        .matches(it -> it.y() < body.y() && Math.abs(it.x() - body.x()) < 0.4);

    bird.health = 0;
    watch(1);
    assertThat(drawn("jackdaw", "orange")).isEmpty();
  }

  @Test
  void aHitFlashKeepsItsTeamsColour() {
    show("", 10, 10);
    yard.addUnit(1, "rivet", 11.2, 10);
    yard.hold(hero, Command.press(Controls.KICK));
    watchUntil(() -> !yard.events(Event.Hurt.class).isEmpty());

    float[] lit = drawn("rivet-body", Livery.FLARE).get(0).floats;

    assertThat(lit[18]).as("whiteness").isBetween(0.1f, 0.4f);
    assertThat(lit[12] - lit[14]).as("red over blue").isGreaterThan(0.4f);
    assertThat(drawn("team-burst", Livery.FLARE)).hasSize(1);
  }

  @Test
  void aStreamOfExplodingBulletsLeavesTheCameraStillAndThePictureClear() {
    show("", 10, 10);
    yard.arm(hero, "capstan");
    unit.weaponMix = new Mix(null, ingredient("powder"));
    UnitView target = yard.setHealth(yard.addUnit(1, "bollard", 15, 10), 9000);
    watch(120);
    int quiet = all(Pass.SOLID).size();
    yard.hold(hero, hero.aimAt(Command.press(Controls.FIRE), target.x(), target.z()));

    for (int tick = 0; tick < 120; tick++) {
      watch(1);
      assertThat(view.viewpoint(0).camera().focus().y).isZero();
      assertThat(all(Pass.SOLID).size()).isLessThan(quiet + 30);
    }

    assertThat(yard.events(Event.Exploded.class)).hasSizeGreaterThan(10);
  }

  @Test
  void noneOfItMakesGarbage() {
    show("marker fixture jackdaw at 6 0 0; marker fixture barrel at 6 0 -3", 5, 4);
    pileUp(2);
    press(Controls.ACT);
    unit.placeAt(5, 0, 0);
    pileUp(3);
    Mix mix = new Mix(ingredient("spring"), ingredient("magnet"));
    unit.mix = mix;
    match.stacks.get(0).mix = mix;
    yard.addIngredient("powder", 8, -4);
    yard.fillPad(0, 0b0001_0001);
    match.pads.get(0).crate(0).ingredient = mix.top();
    match.teams.get(0).base.rallyTick = match.ticks + 300;
    watch(200);
    scene();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int frames = 200;

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < frames; frame++) {
      view.advance(0, 1);
      scene();
    }

    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / frames).isLessThan(16);
  }
}
