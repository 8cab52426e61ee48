package flatshade.web.build.wasm;

import flatshade.web.build.wasm.Operand.Kind;
import flatshade.web.build.wasm.WasmModule.Function;
import flatshade.web.build.wasm.WasmModule.TypeDefinition;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** A {@link WasmModule} to bytes, with every number in its shortest form. */
final class ModuleWriter extends ByteArrayOutputStream {
  private static final byte[] HEADER = {0, 'a', 's', 'm', 1, 0, 0, 0};
  private static final int DECLARED_FUNCTIONS = 3;

  private ModuleWriter() {}

  static byte[] write(WasmModule module) {
    ModuleWriter out = new ModuleWriter();
    out.writeBytes(HEADER);
    out.section(Section.TYPE, groups(module.types), ModuleWriter::typeGroup);
    out.section(Section.IMPORT, module.imports, ModuleWriter::op);
    out.section(Section.FUNCTION, module.functions, (to, function) -> to.ops(function.type()));
    out.section(Section.TAG, module.tags, ModuleWriter::op);
    out.section(Section.GLOBAL, module.globals, ModuleWriter::ops);
    out.section(Section.EXPORT, module.exports, ModuleWriter::op);
    for (Op start : module.start) {
      out.write(Section.START);
      out.sized(start, ModuleWriter::op);
    }
    out.section(Section.ELEMENT, List.of(undeclared(module)), ModuleWriter::declare);
    out.section(
        Section.CODE, module.functions, (to, function) -> to.sized(function, ModuleWriter::body));
    module.tail.forEach(out::writeBytes);
    return out.toByteArray();
  }

  private static List<List<TypeDefinition>> groups(List<TypeDefinition> types) {
    List<List<TypeDefinition>> groups = new ArrayList<>();
    for (int i = 0; i < types.size(); i += types.get(i).groupSize()) {
      groups.add(types.subList(i, i + types.get(i).groupSize()));
    }
    return groups;
  }

  /** Code may refer only to functions that a global or an element refers to as well. */
  private static Set<Integer> undeclared(WasmModule module) {
    Set<Integer> functions = new TreeSet<>();
    module.functions.forEach(function -> functions.addAll(referredTo(function.code())));
    module.globals.forEach(global -> referredTo(global).forEach(functions::remove));
    return functions;
  }

  private static List<Integer> referredTo(List<Op> code) {
    return code.stream().filter(op -> op.code() == Op.REF_FUNC).map(Op::index).toList();
  }

  private void declare(Set<Integer> functions) {
    write(DECLARED_FUNCTIONS);
    write(0);
    list(functions, ModuleWriter::unsigned);
  }

  private void typeGroup(List<TypeDefinition> group) {
    if (group.size() > 1) {
      write(ModuleReader.RECURSION_GROUP);
      unsigned(group.size());
    }
    group.forEach(type -> ops(type.definition()));
  }

  private void body(Function function) {
    List<Op> locals = function.locals();
    List<List<Op>> runs = new ArrayList<>();
    for (int i = function.parameters(), first = i; i < locals.size(); i++) {
      if (i + 1 == locals.size() || !locals.get(i + 1).equals(locals.get(i))) {
        runs.add(List.of(Op.of(Op.ENTRY, Kind.UNSIGNED, i + 1 - first), locals.get(i)));
        first = i + 1;
      }
    }
    list(runs, ModuleWriter::ops);
    ops(function.code());
  }

  private <T> void section(int id, List<T> entries, BiConsumer<ModuleWriter, T> writeEntry) {
    if (!entries.isEmpty()) {
      write(id);
      sized(entries, (to, all) -> to.list(all, writeEntry));
    }
  }

  private <T> void list(Collection<T> entries, BiConsumer<ModuleWriter, T> writeEntry) {
    unsigned(entries.size());
    entries.forEach(entry -> writeEntry.accept(this, entry));
  }

  private <T> void sized(T content, BiConsumer<ModuleWriter, T> writeContent) {
    ModuleWriter inner = new ModuleWriter();
    writeContent.accept(inner, content);
    unsigned(inner.size());
    writeBytes(inner.toByteArray());
  }

  private void ops(List<Op> ops) {
    ops.forEach(this::op);
  }

  private void op(Op op) {
    if (op.code() > 0xFF) {
      write(op.code() >> 8);
    }
    if (op.code() != Op.ENTRY) {
      write(op.code());
    }
    for (Operand operand : op.operands()) {
      switch (operand.kind()) {
        case BYTE -> write(operand.index());
        case SIGNED, SIGNED_TYPE -> signed(operand.value());
        default -> unsigned(operand.index());
      }
    }
  }

  private void unsigned(int value) {
    for (; (value & ~0x7F) != 0; value >>>= 7) {
      write(value | 0x80);
    }
    write(value);
  }

  private void signed(long value) {
    for (; value < -0x40 || value >= 0x40; value >>= 7) {
      write((int) value | 0x80);
    }
    write((int) value & 0x7F);
  }
}
