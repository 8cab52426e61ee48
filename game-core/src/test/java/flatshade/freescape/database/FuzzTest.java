package flatshade.freescape.database;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Bytecode;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Script;
import flatshade.engine.world.World;
import flatshade.freescape.classic.Classic;
import flatshade.freescape.classic.Playback;
import flatshade.freescape.classic.Screen;
import flatshade.freescape.modern.Freescape;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Adventure;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Saves;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Damaged files give a world or a clear message, and what loads can be played. For a long run, set
 * {@code flatshade.fuzz} to the number of inputs, and {@code flatshade.seed} to vary them.
 */
class FuzzTest {
  private static final int INPUTS = Integer.getInteger("flatshade.fuzz", 800);
  private static final int SEED = Integer.getInteger("flatshade.seed", 1);
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final int[] EDGE_VALUES = {0, 0, 1, 2, 9, 63, 127, 128, 254, 255};

  private static final List<byte[]> GAMES =
      List.of(
          Databases.driller(Databases.ONE_BIT),
          Databases.join(Databases.drillerProgram(), Databases.driller(Databases.PLANES)),
          Databases.widened(Databases.driller(Databases.ONE_BIT)),
          Databases.castleMaster(),
          Databases.castleMasterForDos(),
          Databases.darkSide(),
          Databases.totalEclipse());

  @Test
  void containers() {
    byte[] memory = Containers.memory(GAMES.get(0));
    List<byte[]> files = new ArrayList<>(Containers.spectrum(memory).values());
    files.addAll(Containers.amstrad(memory).values());
    files.add(Containers.scrambledSt(GAMES.get(2)));
    files.add(Containers.zip(GAMES.get(0), GAMES.get(3)));
    files.add(Containers.zip(Containers.zip(GAMES.get(0))));

    fuzz("containers", 15, random -> Worlds.open(mutate(pick(files, random), random), "file"));
  }

  @Test
  void databases() {
    fuzz(
        "databases",
        35,
        random -> play(Worlds.open(mutate(pick(GAMES, random), random), "file"), random));
  }

  @Test
  void realGames() {
    List<byte[]> files =
        List.of(RealFiles.bytes("data/driller.sna"), RealFiles.bytes("data/castle-master-cpc.dsk"));

    fuzz(
        "real games",
        1,
        random -> {
          byte[] file = pick(files, random).clone();
          for (int i = 0; i < file.length / 1000; i++) {
            file[random.nextInt(file.length)] = (byte) random.nextInt();
          }
          play(Worlds.open(file, "file"), random);
        });
  }

  @Test
  void scripts() {
    List<World> worlds = GAMES.stream().map(game -> Worlds.open(game, "file")).toList();

    fuzz(
        "scripts",
        25,
        random -> {
          World world = pick(worlds, random);
          play(
              new World(
                  world.name(),
                  world.rules(),
                  world.startArea(),
                  random.nextInt(4),
                  world.areas(),
                  List.of(script(random), script(random)),
                  world.messages(),
                  world.rows()),
              random);
        });
  }

  @Test
  void saves() {
    List<World> worlds = GAMES.stream().map(game -> Worlds.open(game, "file")).toList();
    List<byte[]> saves = new ArrayList<>();
    for (World world : worlds) {
      Expedition expedition = Expedition.start(world, 3);
      Playback.parse("fire drill left wait:2").forEach(new Playback(expedition)::play);
      saves.add(Saves.write(expedition).getBytes(ISO_8859_1));
    }

    fuzz(
        "saves",
        25,
        random -> {
          int index = random.nextInt(worlds.size());
          byte[] save = saves.get(index).clone();
          for (int i = 0; i < 30; i++) {
            int at = random.nextInt(save.length);
            if (Character.isDigit(save[at])) {
              save[at] = (byte) "0123456789-.".charAt(random.nextInt(12));
            }
          }
          byte[] damaged = random.nextBoolean() ? mutate(save, random) : save;
          playClassic(Saves.read(worlds.get(index), new String(damaged, ISO_8859_1)), random);
        });
  }

  /** Each input has a seed of its own, so that a failure can be replayed alone. */
  private static void fuzz(String kind, int percent, Consumer<Random> trial) {
    int count = (int) ((long) INPUTS * percent / 100);
    int accepted = 0;
    long slowest = 0;
    for (int i = 0; i < count; i++) {
      long began = CLOCK.getCurrentThreadCpuTime();
      try {
        trial.accept(new Random((((long) SEED << 32) + i) * 0x9E3779B97F4A7C15L));
        accepted++;
      } catch (BadInput refusal) {
        assertThat(refusal.getMessage()).hasSizeGreaterThan(15).doesNotContain("Exception");
      } catch (RuntimeException fault) {
        throw new AssertionError(kind + ", seed " + SEED + ", input " + i, fault);
      }
      slowest = Math.max(slowest, CLOCK.getCurrentThreadCpuTime() - began);
    }
    assertThat(accepted).as("inputs that loaded").isGreaterThan(count / 20);
    if (System.getProperty("flatshade.fuzz") != null) {
      System.out.printf(
          "%s: %d inputs, %d loaded, slowest %d ms of CPU%n",
          kind, count, accepted, slowest / 1_000_000);
    }
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the two ends of a file, where containers keep their structure. */
  private static byte[] mutate(byte[] original, Random random) {
    byte[] bytes = original.clone();
    for (int edits = 1 + random.nextInt(8); edits > 0 && bytes.length > 0; edits--) {
      int nearEnd = random.nextInt(Math.min(bytes.length, 600));
      int at = random.nextInt(bytes.length);
      at = random.nextBoolean() ? at : random.nextBoolean() ? nearEnd : bytes.length - 1 - nearEnd;
      switch (random.nextInt(24)) {
        case 0 -> bytes = Arrays.copyOf(bytes, at);
        case 1 -> System.arraycopy(bytes, at, bytes, at / 2, Math.min(40, bytes.length - at));
        case 2, 3, 4, 5, 6, 7 -> bytes[at] = (byte) (bytes[at] ^ 1 << random.nextInt(8));
        case 8, 9, 10, 11, 12 -> bytes[at] = (byte) random.nextInt();
        default -> bytes[at] = (byte) EDGE_VALUES[random.nextInt(EDGE_VALUES.length)];
      }
    }
    return bytes;
  }

  /** Mostly real opcodes, whose arguments often name things that exist. */
  private static Script script(Random random) {
    int[] arguments = {0, 1, 2, 3, 4, 5, 19, 29, 31, 32, 130, 248, 255};
    List<Opcode> opcodes = List.of(Opcode.values());
    byte[] code = new byte[60];
    for (int at = 0; at < code.length - 4; ) {
      Opcode opcode = pick(opcodes, random);
      code[at++] = (byte) (opcode.code() | (random.nextInt(4) * random.nextInt(2)) << 6);
      for (int i = opcode.operands().size(); i > 0; i--) {
        code[at++] = (byte) arguments[random.nextInt(arguments.length)];
      }
    }
    return Bytecode.decode(code, 0, random.nextInt(code.length));
  }

  private static void play(World world, Random random) {
    if (random.nextBoolean()) {
      playClassic(Expedition.start(world, random.nextInt()), random);
    } else {
      playAtRandom(Freescape.start(Setup.EMPTY, world), random);
    }
  }

  private static void playClassic(Expedition expedition, Random random) {
    Classic classic = new Classic(expedition);
    playAtRandom(new Adventure(expedition, List.of(classic), 0), random);
    new Screen(classic).refresh(false);
    expedition.finishScripts(classic);
    if (expedition.takesInput()) {
      String save = Saves.write(expedition);
      assertThat(Saves.write(Saves.read(expedition.world(), save))).isEqualTo(save);
    }
  }

  private static void playAtRandom(Game game, Random random) {
    for (int i = 0; i < 12; i++) {
      int buttons = pick(List.of(Action.values()), random).bit();
      Command command = Command.move(random.nextInt(255) - 127, 127).pressing(buttons);
      for (int held = random.nextInt(10); held >= 0; held--) {
        game.tick(List.of(command));
      }
    }
    assertThat(game.hash()).hasSize(16);
  }
}
