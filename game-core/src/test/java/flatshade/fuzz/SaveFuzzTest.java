package flatshade.fuzz;

import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playback;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveFuzzTest {
  private record Save(int world, String text) {}

  @Test
  void saves() {
    List<TextDamage> saves = Samples.WORLDS.stream().map(SaveFuzzTest::saveOf).toList();
    Fuzz.run(
        "saves",
        14.3,
        rng -> {
          int world = rng.below(saves.size());
          return new Save(world, saves.get(world).next(rng));
        },
        (save, rng) -> {
          Simulation simulation = Titles.load(Samples.WORLDS.get(save.world), save.text);
          RandomPlay.of(FreescapeGame.resume(simulation, rng.chance(0.5)), rng);
        });
  }

  private static TextDamage saveOf(World world) {
    Simulation simulation = Titles.start(world, 3);
    Playback.parse("fire drill left wait:2").forEach(new Playback(simulation)::play);
    return new TextDamage(
        Saves.write(simulation), "end|area 255\n|flying 1\n|rig.1 1\n|object.1.1 2\n|bit.32 1\n");
  }
}
