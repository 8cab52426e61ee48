package flatshade.cli.worlds;

import flatshade.cli.gltf.GltfExport;
import flatshade.cli.io.Output;
import flatshade.cli.io.UserFiles;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.BadInput;
import flatshade.engine.world.World;
import flatshade.stackmates.arena.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a world as binary glTF 2.0, for Godot or Blender.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ExportCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Parameters(index = "1", paramLabel = "OUT.glb")
  private Path file;

  private record Report(String file, int bytes) {}

  @Override
  public Integer call() {
    // This keeps a slip in the arguments from writing over the author's world.
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".glb") && Files.isRegularFile(file)) {
      throw new BadInput(file + " exists and is not a .glb file, so it was left as it is.");
    }
    World opened = WorldArgument.open(world);
    byte[] bytes = GltfExport.of(opened, opened.rules().equals(Arena.RULES));
    UserFiles.write(file, bytes);
    if (output.wantsJson()) {
      output.json(new Report(file.toString(), bytes.length));
    } else {
      output.line("Wrote " + file + ", " + bytes.length + " bytes.");
    }
    return 0;
  }
}
