package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** An instruction, or with the code {@link #ENTRY} a line of a section that holds no code. */
record Op(int code, List<Operand> operands) {
  static final int ENTRY = -1;
  static final int UNREACHABLE = 0x00;
  static final int BLOCK = 0x02;
  static final int LOOP = 0x03;
  static final int IF = 0x04;
  static final int ELSE = 0x05;
  static final int THROW = 0x08;
  static final int END = 0x0B;
  static final int BR = 0x0C;
  static final int BR_TABLE = 0x0E;
  static final int RETURN = 0x0F;
  static final int CALL = 0x10;
  static final int DROP = 0x1A;
  static final int TRY_TABLE = 0x1F;
  static final int LOCAL_GET = 0x20;
  static final int LOCAL_SET = 0x21;
  static final int LOCAL_TEE = 0x22;
  static final int GLOBAL_GET = 0x23;
  static final int I32_CONST = 0x41;
  static final int I32_EQZ = 0x45;
  static final int REF_NULL = 0xD0;
  static final int REF_FUNC = 0xD2;
  static final int STRUCT_GET = 0xFB02;
  static final int STRUCT_GET_U = 0xFB04;
  static final int STRUCT_SET = 0xFB05;

  static Op of(int code) {
    return new Op(code, List.of());
  }

  static Op of(int code, Kind kind, int index) {
    return new Op(code, List.of(new Operand(kind, index)));
  }

  /** The first operand: the local, global, function, type or label that is meant. */
  int index() {
    return operands.get(0).index();
  }

  boolean opensBlock() {
    return code == BLOCK || code == LOOP || code == IF || code == TRY_TABLE;
  }

  boolean touchesLocal() {
    return code == LOCAL_GET || code == LOCAL_SET || code == LOCAL_TEE;
  }

  boolean neverFallsThrough() {
    return code == BR || code == BR_TABLE || code == RETURN || code == THROW || code == UNREACHABLE;
  }

  /** Whether it pushes a value and does nothing else. */
  boolean onlyPushes() {
    return switch (code) {
      case LOCAL_GET, GLOBAL_GET, I32_CONST, REF_NULL, REF_FUNC -> true;
      default -> false;
    };
  }

  Op renumbered(Kind kind, IntUnaryOperator newIndex) {
    Operand[] changed = operands.toArray(Operand[]::new);
    for (int i = 0; i < changed.length; i++) {
      if (changed[i].counts(kind)) {
        changed[i] = new Operand(changed[i].kind(), newIndex.applyAsInt(changed[i].index()));
      }
    }
    return new Op(code, List.of(changed));
  }
}
