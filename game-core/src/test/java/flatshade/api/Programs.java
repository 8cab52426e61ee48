package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles someone else's sources against the library alone. */
final class Programs {
  static final Path EXAMPLE = Path.of("../docs/examples/java/src");

  private Programs() {}

  static Path compile(Path sources, Path classes) throws IOException, URISyntaxException {
    Path library =
        Path.of(BadInput.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", library.toString(), "-d", classes.toString()));
    try (Stream<Path> files = Files.walk(sources)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(exit).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    return classes;
  }
}
