package flatshade.web.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Shrinks WebAssembly with Binaryen's {@code wasm-opt}, where npm has installed it. */
public final class Binaryen {
  private static final String WASM_OPT = "e2e-tests/node_modules/binaryen/bin/wasm-opt";

  /** What TeaVM uses, and no more: given a feature, wasm-opt may use it. */
  private static final List<String> FEATURES =
      List.of(
          "gc", "reference-types", "exception-handling", "bulk-memory", "nontrapping-float-to-int");

  private final Path wasmOpt;

  public Binaryen(Path project) {
    wasmOpt = project.resolve(WASM_OPT);
  }

  public boolean isInstalled() {
    return Files.exists(wasmOpt);
  }

  /** The module, as small as can be had. The result is kept beside it, until it changes. */
  public byte[] shrink(Path module) {
    Path shrunk = module.resolveSibling(module.getFileName() + ".shrunk");
    Path source = module.resolveSibling(module.getFileName() + ".source");
    try {
      byte[] bytes = Files.readAllBytes(module);
      if (!isInstalled()) {
        return bytes;
      }
      if (!Files.exists(source) || Files.mismatch(module, source) >= 0) {
        Files.deleteIfExists(source);
        run(module, shrunk);
        Files.write(source, bytes);
      }
      return Files.readAllBytes(shrunk);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void run(Path from, Path to) throws IOException {
    List<String> command = new ArrayList<>(List.of("node", wasmOpt.toString(), "-Oz"));
    FEATURES.forEach(feature -> command.add("--enable-" + feature));
    command.addAll(List.of(from.toString(), "-o", to.toString()));
    if (new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() != 0) {
      throw new IOException("wasm-opt could not shrink " + from);
    }
  }
}
