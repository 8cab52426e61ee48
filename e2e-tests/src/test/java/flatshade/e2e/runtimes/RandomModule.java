package flatshade.e2e.runtimes;

import java.io.ByteArrayOutputStream;
import java.util.Random;
import java.util.function.IntConsumer;

/** A WebAssembly module of functions that shuffle ints through branches, loops and exceptions. */
final class RandomModule {
  private static final int PARAMETERS = 2;
  private static final int VARIABLES = 9;
  private static final int DEEPEST = 3;
  private static final int I32 = 0x7F;
  private static final int VOID = 0x40;
  private static final int END = 0x0B;
  private static final int GET = 0x20;
  private static final int SET = 0x21;
  private static final int TEE = 0x22;
  private static final int CONST = 0x41;

  /** Add, subtract, multiply, xor, and the signed comparisons. */
  private static final int[] OPERATORS = {
    0x6A, 0x6B, 0x6C, 0x73, 0x46, 0x47, 0x48, 0x4A, 0x4C, 0x4E
  };

  private final Random random;
  private ByteArrayOutputStream out = new ByteArrayOutputStream();

  private RandomModule(int seed) {
    random = new Random(seed);
  }

  static byte[] of(int seed, int functions) {
    RandomModule module = new RandomModule(seed);
    module.write(0, 'a', 's', 'm', 1, 0, 0, 0);
    int[][] types = {{0x60, PARAMETERS, I32, I32, 1, I32}, {0x60, 0, 0}};
    module.section(1, types.length, i -> module.write(types[i]));
    module.section(3, functions, i -> module.write(0));
    module.section(13, 1, i -> module.write(0, 1));
    module.section(7, functions, module::export);
    module.section(10, functions, i -> module.sized(module::function));
    return module.out.toByteArray();
  }

  private void export(int function) {
    write(3, 'a' + function / 100, 'a' + function / 10 % 10, 'a' + function % 10, 0);
    number(function);
  }

  private void function() {
    write(1, VARIABLES - PARAMETERS + DEEPEST, I32);
    statements(0, false);
    statements(0, false);
    write(GET, variable(), CONST, 31, 0x6C, GET, variable(), 0x6A, CONST, 31, 0x6C);
    write(GET, variable(), 0x6A, END);
  }

  private void statements(int depth, boolean inTry) {
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      switch (random.nextInt(depth < DEEPEST ? 10 : 5)) {
        case 0 -> write(GET, variable(), SET, variable());
        case 1 -> {
          expression(2);
          write(0x04, VOID);
          write(inTry ? new int[] {0x08, 0} : new int[] {0x0C, depth > 0 ? 1 : 0});
          write(END);
        }
        case 5, 6 -> {
          expression(2);
          write(0x04, VOID);
          statements(depth + 1, inTry);
          if (random.nextBoolean()) {
            write(0x05);
            statements(depth + 1, inTry);
          }
          write(END);
        }
        case 7, 8 -> {
          int counter = VARIABLES + depth;
          write(CONST, 3, SET, counter, 0x03, VOID, 0x02, VOID);
          statements(depth + 1, inTry);
          write(END, GET, counter, CONST, 1, 0x6B, TEE, counter, 0x0D, 0, END);
        }
        case 9 -> {
          write(0x02, VOID, 0x1F, VOID, 1, 0, 0, 0);
          statements(depth + 1, true);
          write(END, END);
        }
        default -> {
          expression(2);
          write(SET, variable());
        }
      }
    }
  }

  private void expression(int depth) {
    switch (random.nextInt(depth > 0 ? 8 : 3)) {
      case 0 -> write(CONST, random.nextInt(128));
      case 1, 2 -> write(GET, variable());
      case 3 -> {
        expression(depth - 1);
        write(random.nextInt(4) > 0 ? new int[] {TEE, variable()} : new int[] {0x45});
      }
      default -> {
        expression(depth - 1);
        expression(depth - 1);
        write(OPERATORS[random.nextInt(random.nextInt(4) > 0 ? 4 : OPERATORS.length)]);
      }
    }
  }

  private int variable() {
    return random.nextInt(VARIABLES);
  }

  private void section(int id, int entries, IntConsumer entry) {
    write(id);
    sized(
        () -> {
          number(entries);
          for (int i = 0; i < entries; i++) {
            entry.accept(i);
          }
        });
  }

  private void sized(Runnable content) {
    ByteArrayOutputStream outer = out;
    out = new ByteArrayOutputStream();
    content.run();
    byte[] inner = out.toByteArray();
    out = outer;
    number(inner.length);
    out.writeBytes(inner);
  }

  private void number(int value) {
    for (; value > 0x7F; value >>= 7) {
      write(value | 0x80);
    }
    write(value);
  }

  private void write(int... bytes) {
    for (int value : bytes) {
      out.write(value);
    }
  }
}
