package flatshade.engine.state;

import flatshade.engine.BadInput;

/**
 * A game's whole state as bytes: who it is for, each value that the game lists, and a checksum.
 * Values have no names, so like a replay it is tied to one build, and is no way to keep a game.
 */
public final class Snapshot {
  private static final int CHECKSUM_BYTES = 4;
  private static final int EMPTY_CHECKSUM = 0x811C9DC5;

  private Snapshot() {}

  /**
   * Copies a game's state.
   *
   * @param identity a number that stands for the rules, the world and the setup
   */
  public static byte[] of(Stateful game, int identity) {
    Writer writer = new Writer();
    writer.word(identity);
    game.sync(writer);
    writer.word(writer.checksum);
    return writer.copy(writer.length);
  }

  /**
   * Puts a game into a copied state.
   *
   * @throws BadInput with the game as it was, if the bytes are damaged or of another identity
   */
  public static void restore(Stateful game, int identity, byte[] snapshot) {
    int end = snapshot.length - CHECKSUM_BYTES;
    if (end < 0 || new Reader(snapshot, end).word() != checksum(snapshot, end)) {
      throw new BadInput("This is not a whole snapshot: it is damaged or cut short.");
    }
    Reader reader = new Reader(snapshot, 0);
    if (reader.word() != identity) {
      throw new BadInput("This snapshot is of a game with another setup, world or version.");
    }
    Transcript before = new Transcript();
    before.take(game);
    try {
      game.sync(reader);
      if (reader.position != end) {
        throw damaged("its length");
      }
    } catch (BadInput refusal) {
      before.giveTo(game);
      throw refusal;
    } catch (ClassCastException wrongKind) {
      // Only a forged checksum gets this far. A page, which could not catch it, reads none but its
      // own.
      before.giveTo(game);
      throw damaged("a reference");
    }
  }

  private static int checksum(byte[] bytes, int length) {
    int sum = EMPTY_CHECKSUM;
    for (int i = 0; i < length; i++) {
      sum = mix(sum, bytes[i]);
    }
    return sum;
  }

  /** A step of FNV-1a. */
  private static int mix(int sum, int lowByte) {
    return (sum ^ (lowByte & 0xFF)) * 0x01000193;
  }

  private static BadInput damaged(String name) {
    return new BadInput("This snapshot is damaged: " + name + " is impossible.");
  }

  /**
   * Writes seven bits to a byte, small numbers of either sign shortest. It touches each byte once,
   * since checking an array's bounds is most of the cost in JavaScript.
   */
  private static final class Writer implements Ledger {
    private byte[] bytes = new byte[16384];
    private int length;
    private int checksum = EMPTY_CHECKSUM;

    @Override
    public int entry(String name, int value, int least, int most) {
      int rest = value << 1 ^ value >> 31;
      for (; (rest & ~0x7F) != 0; rest >>>= 7) {
        put(rest | 0x80);
      }
      put(rest);
      return value;
    }

    @Override
    public double exact(String name, double value) {
      if (flag(name, value != 0)) {
        long bits = Double.doubleToLongBits(value);
        word((int) (bits >>> 32));
        word((int) bits);
      }
      return value;
    }

    void word(int value) {
      for (int shift = 24; shift >= 0; shift -= 8) {
        put(value >> shift);
      }
    }

    private void put(int lowByte) {
      if (length == bytes.length) {
        bytes = copy(2 * length);
      }
      bytes[length++] = (byte) lowByte;
      checksum = mix(checksum, lowByte);
    }

    /** TeaVM's {@code Arrays.copyOf} goes a byte at a time. */
    byte[] copy(int size) {
      byte[] copy = new byte[size];
      System.arraycopy(bytes, 0, copy, 0, length);
      return copy;
    }
  }

  private static final class Reader implements Ledger {
    private final byte[] bytes;
    private int position;

    Reader(byte[] bytes, int position) {
      this.bytes = bytes;
      this.position = position;
    }

    @Override
    public int entry(String name, int value, int least, int most) {
      int folded = 0;
      for (int shift = 0, next = 0x80; next >= 0x80; shift += 7) {
        next = next();
        folded |= (next & 0x7F) << shift;
      }
      int read = folded >>> 1 ^ -(folded & 1);
      if (read < least || read > most) {
        throw damaged(name);
      }
      return read;
    }

    @Override
    public double exact(String name, double value) {
      if (!flag(name, false)) {
        return 0;
      }
      double read = Double.longBitsToDouble((long) word() << 32 | (word() & 0xFFFFFFFFL));
      if (Double.isNaN(read)) {
        throw damaged(name);
      }
      return read;
    }

    int word() {
      return next() << 24 | next() << 16 | next() << 8 | next();
    }

    private int next() {
      if (position >= bytes.length) {
        throw damaged("its length");
      }
      return bytes[position++] & 0xFF;
    }
  }
}
