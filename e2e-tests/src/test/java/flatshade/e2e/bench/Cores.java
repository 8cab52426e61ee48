package flatshade.e2e.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Gives a server the first core, and keeps this process off it until it is closed. */
final class Cores implements AutoCloseable {
  private static final String TASKSET = "/usr/bin/taskset";
  private final int last = Runtime.getRuntime().availableProcessors() - 1;
  final boolean divided = last > 0 && Files.isExecutable(Path.of(TASKSET)) && runOn("1-" + last);

  /** What to put before the server's command. */
  List<String> launcher() {
    return divided ? List.of(TASKSET, "-c", "0") : List.of();
  }

  @Override
  public void close() {
    if (divided) {
      runOn("0-" + last);
    }
  }

  private static boolean runOn(String cores) {
    try {
      return new ProcessBuilder(TASKSET, "-acp", cores, "" + ProcessHandle.current().pid())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          == 0;
    } catch (IOException cannotRun) {
      return false;
    }
  }
}
