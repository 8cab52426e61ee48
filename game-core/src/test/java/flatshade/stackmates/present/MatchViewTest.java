package flatshade.stackmates.present;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import flatshade.engine.BadInput;
import flatshade.engine.math.Angle;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Batch;
import flatshade.engine.scene.DrawList;
import flatshade.engine.scene.DrawList.Pass;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Games;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.stage.Occluder;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Unit;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MatchViewTest {
  private static final String YARD =
      """
      flatshade 1
      rules stackmates
      colour ground #F7DFB2
      area yard {
        box at -20 -1 -20 size 40 1 40 colour ground
        repeat 2 turn 180 {
          marker base $i+1 at -16 0 0 facing east
          marker pad $i+1 at -10 0 8
          marker drop $i+1 at -10 0 0
        }
      """;

  private Stackmates game;
  private Match match;
  private MatchView view;

  private void show(Stackmates started) {
    game = started;
    match = game.match();
    view = new MatchView(match, 1);
    step(Command.IDLE);
  }

  private void showYard(String extra) {
    Setup setup = Setup.EMPTY.with("teams", "you,idle").with("start-size", 1);
    show(Games.withoutBots(setup, WorldText.parse("yard.world", YARD + extra + "\n}")));
  }

  private Unit player() {
    return match.seats.isEmpty() ? null : match.seats.get(0).unit;
  }

  private void step(Command command) {
    game.tick(match.seats.isEmpty() ? List.of() : List.of(command));
    view.tick();
    view.viewpoint(0).follow(player(), player() == null ? null : player().team);
    view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
  }

  private Scene scene() {
    return view.scene(view.viewpoint(0), 16 / 9f, Quality.LOW);
  }

  private void watch(int ticks) {
    for (int i = 0; i < ticks; i++) {
      step(Command.IDLE);
      scene();
    }
  }

  private void repeat(Supplier<Command> command, BooleanSupplier done) {
    for (int i = 0; i < 900 && !done.getAsBoolean(); i++) {
      step(command.get());
    }
    assertThat(done.getAsBoolean()).isTrue();
  }

  private Command towards(double x, double z) {
    double heading = Angle.heading(x - player().x, z - player().z);
    return Command.move(
        (int) (Angle.sin(heading) * Command.FULL), (int) (Angle.cos(heading) * Command.FULL));
  }

  private void fetchACrate() {
    repeat(
        () -> Command.IDLE,
        () -> !match.crates.isEmpty() && match.crates.get(0).state == Load.State.LOOSE);
    Crate crate = match.crates.get(0);
    repeat(() -> towards(crate.x, crate.z), () -> match.action(player()).verb == Prompt.Verb.LIFT);
    step(Command.press(Controls.ACT));
    watch(20);
  }

  /** Every instance of a pass. */
  private List<float[]> instances(Pass pass) {
    DrawList list = scene().list();
    List<float[]> found = new ArrayList<>();
    for (int size = 0; size < DrawList.SIZES; size++) {
      Batch batch = list.batch(pass.ordinal() * DrawList.SIZES + size);
      for (int i = 0; i < batch.count(); i++) {
        int start = batch.start() + i * Batch.STRIDE;
        found.add(Arrays.copyOfRange(list.floats(), start, start + Batch.STRIDE));
      }
    }
    return found;
  }

  /** Where a model is drawn. */
  private List<Vector3f> places(String model, String paint, Livery livery) {
    List<float[]> instances = instances(Pass.SOLID);
    int first = view.stage.models.get(model, paint).mesh(livery).first();
    return instances.stream()
        .filter(it -> it[16] == first)
        .map(it -> new Vector3f(it[3], it[7], it[11]))
        .toList();
  }

  @Test
  void nearThePadTheCrateAndBothMittsHoverOverAGlowingSlotAndTheBodyStays() {
    showYard("");
    fetchACrate();
    assertThat(places("slot-glow", "team", Livery.NEUTRAL)).isEmpty();
    Pad pad = player().team.pad;

    repeat(() -> towards(pad.x, pad.z), () -> match.action(player()).verb == Prompt.Verb.STACK);
    watch(30);

    Prompt prompt = match.action(player());
    Vector3f slot = new Vector3f((float) prompt.x, Stage.PAD_HEIGHT, (float) prompt.z);
    Vector3f over = new Vector3f(slot).add(0, 0.8f, 0);
    assertThat(places("slot-glow", "team", Livery.NEUTRAL)).containsExactly(slot);
    assertThat(places("crate", "team", Livery.NEUTRAL)).anyMatch(at -> at.distance(over) < 0.35f);
    assertThat(places("mitt", "team", Livery.TIDE))
        .hasSize(2)
        .allMatch(at -> at.distance(over) < 0.8f);
    assertThat(places("rivet-body", "team", Livery.TIDE).get(0).distance(slot)).isGreaterThan(1.2f);
  }

  @Test
  void aStackedCrateFlashesAsItMergesUnlessFlashingIsOff() {
    for (boolean noFlashing : List.of(false, true)) {
      showYard("");
      view.calm(false, noFlashing);
      fetchACrate();
      Pad pad = player().team.pad;
      repeat(() -> towards(pad.x, pad.z), () -> match.action(player()).verb == Prompt.Verb.STACK);

      step(Command.press(Controls.ACT));
      watch(5);

      assertThat(instances(Pass.SOLID).stream().anyMatch(it -> it[18] > 0.5f))
          .isEqualTo(!noFlashing);
    }
  }

  @Test
  void aThrowIsMarkedWhereTheCrateComesDown() {
    showYard("");
    fetchACrate();
    Load crate = player().carried;
    view.viewpoint(0).showAim(false, true);
    Command aimed = Command.IDLE.aiming(Controls.aimUnits(5), Controls.aimUnits(-3));
    step(aimed);
    List<Vector3f> dots = places("dot", "team", Livery.NEUTRAL);

    step(aimed.pressing(Controls.FIRE));
    repeat(() -> Command.IDLE, () -> crate.state == Load.State.LOOSE);

    Vector3f last = dots.get(dots.size() - 1);
    assertThat(crate.distanceTo(last.x, last.z)).isLessThan(1.2);
  }

  @Test
  void anOrderedRecipeShowsAsAGhostOnThePad() {
    showYard("");
    repeat(() -> towards(-10, 4), () -> player().distanceTo(-10, 4) < 0.5);

    step(Command.press(Controls.ORDER).choosing(Controls.orderBuild(Recipe.SPECIALIST, true)));

    assertThat(places("slot-ghost", "case-specialist", Livery.NEUTRAL)).hasSize(4);
  }

  @Test
  void sceneryFadesOnlyWhileItHidesThePlayer() {
    showYard("box at -3 0 -4 size 6 5 1 colour red");
    watch(20);
    assertThat(instances(Pass.FADED)).isEmpty();

    repeat(() -> towards(0, -2), () -> player().distanceTo(0, -2) < 0.3);
    watch(20);
    assertThat(instances(Pass.FADED))
        .hasSize(1)
        .allMatch(it -> Math.abs(it[15] - Occluder.FADED) < 1e-6);

    repeat(() -> towards(0, 5), () -> player().z > 4);
    watch(20);
    assertThat(instances(Pass.FADED)).isEmpty();
  }

  @Test
  void aUnitIsDrawnBetweenItsLastTwoPlaces() {
    showYard("");
    repeat(() -> towards(0, 0), () -> player().speed() > 5);

    view.advance(0, 0.25);

    double expected = player().previousX * 0.75 + player().x * 0.25;
    assertThat((double) view.position(player()).x).isCloseTo(expected, within(1e-4));
  }

  @Test
  void aGunsWholeRangeIsOnScreenInAnyShapeOfViewportOnceThePlayerIsArmed() {
    showYard("");
    match.referee().arm(player(), match.content.weapons.get(0), false);
    watch(16);
    for (float aspect : new float[] {0.45f, 0.89f, 16 / 9f, 3.5f}) {
      Scene scene = view.scene(view.viewpoint(0), aspect, Quality.LOW);
      for (int heading = 0; heading < 360; heading += 15) {
        float x = (float) (player().x + Angle.sin(heading) * Gun.MAX_RANGE);
        float z = (float) (player().z + Angle.cos(heading) * Gun.MAX_RANGE);

        assertThat(scene.camera().project(new Vec3().set(x, 0.5f, z)))
            .as(aspect + " at " + heading)
            .isTrue();
      }
    }
  }

  @Test
  void everyArenaAndMissionCanBeShownAndShowingChangesNothing() {
    List<Setup> setups = new ArrayList<>();
    List<String> modes = List.of("posts", "roundup", "bomb-ball");
    for (Library.Entry arena : Library.arenas()) {
      setups.add(
          Setup.EMPTY
              .with("arena", arena.id())
              .with("teams", "hard,hard")
              .with("mode", modes.get(setups.size() % 3)));
    }
    Library.missions()
        .forEach(
            mission -> setups.add(Setup.EMPTY.with("mission", mission.id()).with("teams", "hard")));
    for (Setup setup : setups) {
      show(Stackmates.start(setup));
      Stackmates unseen = Stackmates.start(setup);
      for (int glance = 0; glance < (setup.has("arena") ? 8 : 20); glance++) {
        int until = game.ticks() + 12;
        repeat(() -> Command.IDLE, () -> game.ticks() == until);
        scene();
      }
      while (unseen.ticks() < game.ticks()) {
        unseen.tick(List.of());
      }

      assertThat(instances(Pass.SOLID).size()).isGreaterThan(30);
      assertThat(game.snapshot()).isEqualTo(unseen.snapshot());
    }
  }

  @Test
  void drawingMakesNoGarbageOnceItsMeshesAreBuilt() {
    show(Stackmates.start(Setup.EMPTY.with("teams", "hard,hard,hard,hard")));
    repeat(() -> Command.IDLE, () -> game.ticks() == 800);
    watch(3);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int frames = 200;

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < frames; frame++) {
      view.advance(0, 1);
      scene();
    }

    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / frames).isLessThan(16);
  }

  /** How many are drawn, long after some wrecks at one place. */
  private int leftByWrecks(int count, double x, double z) {
    showYard("");
    match.events.clear();
    for (int i = 0; i < count; i++) {
      match.events.add(new Event.VehicleWrecked(match.ticks, new Spot(x, 0, z), 0, 1, 0));
    }
    view.tick();
    for (int i = 0; i < 100; i++) {
      view.advance(0.2, 1);
    }
    return places("wreck", "team", Stage.livery(match.teams.get(1))).size();
  }

  @Test
  void wrecksStayButOnlySoMany() {
    assertThat(leftByWrecks(1, -6, 4)).isEqualTo(1);
    assertThat(leftByWrecks(50, -6, 4)).isEqualTo(4);
    assertThat(leftByWrecks(1, -10, 8)).as("on the pad").isZero();
  }

  @Test
  void whatIsOutOfViewIsNeitherDrawnNorBuilt() {
    showYard("");
    int drawn = instances(Pass.SOLID).size();
    int built = scene().meshes().vertices();

    showYard("repeat 30 by 0.1 0 0: prop boat at 16 0 -16");

    assertThat(instances(Pass.SOLID)).hasSize(drawn);
    assertThat(scene().meshes().vertices()).isEqualTo(built);
  }

  @Test
  void theStarsRoundASuperUnitKeepStillWithReducedMotion() {
    for (boolean reduced : List.of(false, true)) {
      showYard("");
      view.calm(reduced, false);
      match.referee().addUnit(player().team, match.content.trooper, true, player().team.home, 0);
      watch(60);
      int stars = view.stage.models.get("super-stars").mesh().first();
      Supplier<Float> turn =
          () ->
              instances(Pass.SOLID).stream()
                  .filter(it -> it[16] == stars)
                  .findFirst()
                  .orElseThrow()[0];
      float before = turn.get();

      view.advance(0.1, 1);

      assertThat(turn.get() == before).isEqualTo(reduced);
    }
  }

  @Test
  void anUnknownThemeOrPropIsNamedWithItsLine() {
    assertThatThrownBy(() -> showYard("theme jungle"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("11", "jungle");
    assertThatThrownBy(() -> showYard("prop tre at 0 0 0"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("11", "tre");
  }
}
