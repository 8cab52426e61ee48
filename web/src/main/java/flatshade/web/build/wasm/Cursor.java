package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads numbers and instructions. What it <i>takes</i> becomes the operands of the next {@link Op}.
 *
 * <p>A layout has a letter for each operand: byte, unsigned, signed, jump label, local, global,
 * function, type, heap type, or value type.
 */
final class Cursor {
  static final int REFERENCE = -0x1C;
  private static final int NULLABLE_REFERENCE = -0x1D;

  /** The operands of the instructions behind the prefix 0xFB, by their second byte. */
  private static final String[] GC_LAYOUTS =
      "t,t,tu,tu,tu,tu,t,t,tu,?,?,t,t,t,t,,t,tt,?,?,h,h,h,h,bjhh,bjhh,,,,,".split(",", -1);

  int at;
  private final byte[] bytes;
  private final List<Operand> taken = new ArrayList<>();

  Cursor(byte[] bytes, int at) {
    this.bytes = bytes;
    this.at = at;
  }

  int peek() {
    return bytes[at] & 0xFF;
  }

  int nextByte() {
    return bytes[at++] & 0xFF;
  }

  int unsigned() {
    return (int) number(false);
  }

  private long number(boolean signed) {
    long value = 0;
    int shift = 0;
    int piece;
    do {
      piece = nextByte();
      value |= (piece & 0x7FL) << shift;
      shift += 7;
    } while (piece >= 0x80);
    return signed && piece >= 0x40 && shift < 64 ? value | (-1L << shift) : value;
  }

  /** Takes the operands of a layout, and gives the last of them. */
  int take(String layout) {
    for (int i = 0; i < layout.length(); i++) {
      switch (layout.charAt(i)) {
        case 'b' -> taken.add(new Operand(Kind.BYTE, nextByte()));
        case 'u' -> taken.add(new Operand(Kind.UNSIGNED, number(false)));
        case 's' -> taken.add(new Operand(Kind.SIGNED, number(true)));
        case 'j' -> taken.add(new Operand(Kind.LABEL, number(false)));
        case 'l' -> taken.add(new Operand(Kind.LOCAL, number(false)));
        case 'g' -> taken.add(new Operand(Kind.GLOBAL, number(false)));
        case 'f' -> taken.add(new Operand(Kind.FUNCTION, number(false)));
        case 't' -> taken.add(new Operand(Kind.TYPE, number(false)));
        case 'h' -> taken.add(new Operand(Kind.SIGNED_TYPE, number(true)));
        case 'v' -> takeValueType();
        default -> ModuleReader.require(false, "the instruction before byte " + at);
      }
    }
    return taken.isEmpty() ? 0 : taken.get(taken.size() - 1).index();
  }

  /** Takes a count, and then a layout that many times. */
  void takeList(String layout) {
    take(layout.repeat(take("u")));
  }

  Op takeValueType() {
    int first = taken.size();
    int code = take("h");
    if (code == REFERENCE || code == NULLABLE_REFERENCE) {
      take("h");
    }
    return new Op(Op.ENTRY, List.copyOf(taken.subList(first, taken.size())));
  }

  String takeName() {
    int length = take("u");
    take("b".repeat(length));
    return new String(bytes, at - length, length, StandardCharsets.UTF_8);
  }

  String name() {
    String name = takeName();
    taken.clear();
    return name;
  }

  Op entry(String layout) {
    take(layout);
    return finish(Op.ENTRY);
  }

  /** Instructions up to the end that closes them, after any entries given. */
  List<Op> code(Op... before) {
    List<Op> code = new ArrayList<>(List.of(before));
    for (int depth = 1; depth > 0; ) {
      Op op = instruction();
      depth += op.opensBlock() ? 1 : op.code() == Op.END ? -1 : 0;
      code.add(op);
    }
    return code;
  }

  private Op instruction() {
    int code = nextByte();
    if (code == 0xFB || code == 0xFC) {
      code = code << 8 | unsigned();
    }
    if (code == Op.BR_TABLE) {
      takeList("j");
      take("j");
    } else if (code == Op.TRY_TABLE) {
      take("v");
      for (int catches = take("u"); catches > 0; catches--) {
        take(take("b") < 2 ? "uj" : "j");
      }
    } else {
      take(layout(code));
    }
    return finish(code);
  }

  private Op finish(int code) {
    Op op = new Op(code, List.copyOf(taken));
    taken.clear();
    return op;
  }

  private static String layout(int code) {
    return switch (code) {
      case 0x00, 0x01, 0x05, 0x0A, 0x0B, 0x0F, 0x1A, 0x1B, 0xD1, 0xD3, 0xD4 -> "";
      case 0x02, 0x03, 0x04 -> "v";
      case 0x08, 0x3F, 0x40, 0xFC0B -> "u";
      case 0x0C, 0x0D, 0xD5, 0xD6 -> "j";
      case 0x10, 0xD2 -> "f";
      case 0x14 -> "t";
      case 0x20, 0x21, 0x22 -> "l";
      case 0x23, 0x24 -> "g";
      case 0x41, 0x42 -> "s";
      case 0x43 -> "bbbb";
      case 0x44 -> "bbbbbbbb";
      case 0xD0 -> "h";
      case 0xFC0A -> "uu";
      default -> layoutByRange(code);
    };
  }

  private static String layoutByRange(int code) {
    boolean memory = code >= 0x28 && code <= 0x3E;
    boolean arithmetic = (code >= 0x45 && code <= 0xC4) || (code >= 0xFC00 && code <= 0xFC07);
    boolean gc = code >= 0xFB00 && code < 0xFB00 + GC_LAYOUTS.length;
    return memory ? "uu" : arithmetic ? "" : gc ? GC_LAYOUTS[code & 0xFF] : "?";
  }
}
