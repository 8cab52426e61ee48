package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Quality;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Classic;
import flatshade.freescape.styles.classic.ClassicScreen;
import flatshade.freescape.styles.modern.view.Appearance;
import flatshade.freescape.styles.modern.view.FlatScene;
import flatshade.freescape.styles.modern.view.PlayerView;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.present.MatchView;
import java.util.List;

/** Plays whatever has loaded with random commands, and now and then draws and saves it. */
final class RandomPlay {
  /** Every action, and every title's verbs. */
  private static final int BUTTONS = 28;

  private static final int COMMANDS = 10;
  private static final int LONGEST_HOLD = 10;

  private RandomPlay() {}

  static void of(World world, Rng rng) {
    if (world.rules().equals(Arena.RULES)) {
      String mode = rng.chance(0.7) ? "" : rng.pick(Modes.ids());
      of(Stackmates.start(Setup.EMPTY.with("mode", mode), world), rng);
    } else {
      of(FreescapeGame.resume(Titles.start(world, rng.nextInt()), rng.chance(0.5)), rng);
    }
  }

  static void of(Game game, Rng rng) {
    for (int i = 0; i < COMMANDS; i++) {
      List<Command> commands = List.of(command(rng));
      for (int held = rng.below(LONGEST_HOLD); held >= 0; held--) {
        game.tick(commands);
      }
    }
    assertThat(game.hash()).hasSize(16);
    if (game instanceof FreescapeGame freescape && rng.chance(0.05)) {
      drawAndSave(freescape.simulation());
    } else if (game instanceof Stackmates stackmates && rng.chance(0.02)) {
      draw(stackmates);
    }
  }

  static Command command(Rng rng) {
    return Command.move(rng.below(255) - Command.FULL, Command.FULL)
        .aiming(rng.below(255) - Command.FULL, rng.below(9) - 4)
        .pressing(1 << rng.below(BUTTONS));
  }

  static void draw(Stackmates game) {
    MatchView view = new MatchView(game.match(), 1);
    view.tick();
    view.advance(0.02, 1);
    view.scene(view.viewpoint(0), 1.5f, Quality.HIGH);
  }

  static void drawAndSave(Simulation simulation) {
    Classic classic = new Classic(simulation);
    new ClassicScreen(classic).refresh(false);
    FlatScene scene = new FlatScene();
    for (Appearance look : List.of(Appearance.FLAT_TONES, Appearance.REMASTERED)) {
      scene.setAppearance(look);
      new PlayerView(simulation).show(scene, 0, false, null);
    }
    simulation.finishScripts(classic);
    if (simulation.takesInput()) {
      String save = Saves.write(simulation);
      assertThat(Saves.write(Titles.load(simulation.world(), save))).isEqualTo(save);
    }
  }
}
