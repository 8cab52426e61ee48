package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import flatshade.web.build.wasm.WasmModule.TypeDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Bytes to a {@link WasmModule}, section by section. */
final class ModuleReader {
  static final int RECURSION_GROUP = 0x4E;
  private static final int HEADER_BYTES = 8;
  private static final int FINAL_SUBTYPE = 0x4F;
  private static final int SUBTYPE = 0x50;
  private static final int ARRAY = 0x5E;
  private static final int STRUCT = 0x5F;

  private final WasmModule module = new WasmModule();
  private final Cursor in;
  private final List<Integer> functionTypes = new ArrayList<>();

  private ModuleReader(byte[] bytes) {
    in = new Cursor(bytes, HEADER_BYTES);
  }

  static WasmModule read(byte[] bytes) {
    ModuleReader reader = new ModuleReader(bytes);
    Cursor in = reader.in;
    while (in.at < bytes.length) {
      int start = in.at;
      int id = in.nextByte();
      int length = in.unsigned();
      int end = in.at + length;
      reader.module.hasNames |= id == Section.CUSTOM && in.name().equals("name");
      switch (id) {
        case Section.CUSTOM, Section.DATA ->
            reader.module.tail.add(Arrays.copyOfRange(bytes, start, end));
        case Section.START -> reader.module.start.add(in.entry("f"));
        // TeaVM's elements only declare the functions that code refers to. The writer lists those.
        case Section.ELEMENT -> require(in.unsigned() == 1 && in.unsigned() == 3, "a table");
        default -> reader.readEntries(id);
      }
      in.at = end;
    }
    return reader.module;
  }

  static void require(boolean understood, String what) {
    if (!understood) {
      throw new IllegalStateException("The WebAssembly shrinker does not know " + what);
    }
  }

  private void readEntries(int section) {
    for (int left = in.unsigned(); left > 0; left--) {
      switch (section) {
        case Section.TYPE -> readTypeGroup();
        case Section.IMPORT -> readImport();
        case Section.FUNCTION -> functionTypes.add(in.unsigned());
        case Section.TAG -> module.tags.add(in.entry("bt"));
        case Section.GLOBAL -> module.globals.add(in.code(in.entry("vb")));
        case Section.EXPORT -> readExport();
        case Section.CODE -> readFunction();
        default -> require(false, "section " + section);
      }
    }
  }

  private void readTypeGroup() {
    int size = 1;
    if (in.peek() == RECURSION_GROUP) {
      in.nextByte();
      size = in.unsigned();
    }
    for (int i = 0; i < size; i++) {
      readType(i == 0 ? size : 0);
    }
  }

  private void readType(int groupSize) {
    int supertype = -1;
    if (in.peek() == SUBTYPE || in.peek() == FINAL_SUBTYPE) {
      in.take("b");
      if (in.take("u") > 0) {
        supertype = in.take("t");
      }
    }
    List<Op> parameters = new ArrayList<>();
    switch (in.take("b")) {
      case ARRAY -> in.take("vb");
      case STRUCT -> in.takeList("vb");
      default -> {
        for (int left = in.take("u"); left > 0; left--) {
          parameters.add(in.takeValueType());
        }
        in.takeList("v");
      }
    }
    module.types.add(new TypeDefinition(listOf(in.entry("")), groupSize, supertype, parameters));
  }

  private void readImport() {
    String name = in.takeName() + "." + in.takeName();
    switch (in.take("b")) {
      case 0 -> {
        module.importedFunctions.add(name);
        in.take("t");
      }
      case 2 -> in.take((in.take("b") & 1) == 0 ? "u" : "uu");
      case 3 -> {
        module.importedGlobals++;
        in.take("vb");
      }
      default -> require(false, "the import " + name);
    }
    module.imports.add(in.entry(""));
  }

  private void readExport() {
    in.takeName();
    int kind = in.take("b");
    module.exports.add(in.entry(kind == 0 ? "f" : kind == 3 ? "g" : "u"));
  }

  private void readFunction() {
    int type = functionTypes.get(module.functions.size());
    List<Op> locals = new ArrayList<>(module.types.get(type).parameters());
    int parameters = locals.size();
    in.unsigned();
    for (int runs = in.unsigned(); runs > 0; runs--) {
      locals.addAll(Collections.nCopies(in.unsigned(), in.entry("v")));
    }
    module.functions.add(
        new Function(listOf(Op.of(Op.ENTRY, Kind.TYPE, type)), parameters, locals, in.code()));
  }

  private static List<Op> listOf(Op only) {
    return new ArrayList<>(List.of(only));
  }
}
