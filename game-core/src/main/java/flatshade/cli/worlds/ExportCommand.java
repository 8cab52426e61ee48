package flatshade.cli.worlds;

import flatshade.cli.gltf.GltfExport;
import flatshade.cli.io.Output;
import flatshade.cli.io.OutputFile;
import flatshade.cli.io.WorldArgument;
import flatshade.engine.world.World;
import flatshade.stackmates.arena.Arena;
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
  private String file;

  @Override
  public Integer call() {
    World opened = WorldArgument.openWithGround(world, output::warn);
    byte[] bytes = GltfExport.of(opened, opened.rules().equals(Arena.RULES));
    OutputFile.MODEL.write(file, bytes, world);
    output.wrote(file, bytes.length);
    return 0;
  }
}
