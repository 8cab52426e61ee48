package flatshade.cli.freescape;

import flatshade.cli.io.Output;
import flatshade.cli.io.OutputFile;
import flatshade.cli.io.WorldArgument;
import flatshade.cli.stackmates.ArenaPicture;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Material;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.World;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.styles.classic.Picture;
import flatshade.stackmates.arena.Arena;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "view",
    description = "Draw a Freescape world's classic picture, or an arena from above, as a PNG.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ViewCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private Start start;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldArgument.DESCRIPTION)
  private String world;

  @Parameters(index = "1", paramLabel = "OUT.png")
  private String file;

  @Override
  public Integer call() throws IOException {
    World opened = WorldArgument.openWithGround(world, output::warn);
    if (opened.rules().equals(Arena.RULES)) {
      return viewArena(opened);
    }
    Simulation simulation = start.begin(opened, 0);
    Picture picture = new Picture(simulation);
    picture.refresh();
    Palette palette = simulation.state().area().palette();
    List<Integer> pens = pensInUse(palette);
    OutputFile.PICTURE.write(file, png(image(picture, palette, pens)), world);
    if (output.wantsJson()) {
      Map<String, @Nullable Object> fields = PlayReport.pose(simulation);
      if (pens.size() == 2) {
        fields.put("ink", Rgb.text(palette.pens().get(pens.get(1))));
        fields.put("paper", Rgb.text(palette.pens().get(pens.get(0))));
      }
      fields.put("drawn", picture.drawn().stream().map(LiveItem::id).toList());
      output.json(fields);
    } else {
      output.line("Wrote " + file + ", " + picture.width() + " x " + picture.height() + ".");
    }
    return 0;
  }

  private int viewArena(World arena) throws IOException {
    start.insistOnNone();
    BufferedImage image = ArenaPicture.of(arena);
    OutputFile.PICTURE.write(file, png(image), world);
    if (output.wantsJson()) {
      output.json(new TreeMap<>(Map.of("width", image.getWidth(), "height", image.getHeight())));
    } else {
      output.line("Wrote " + file + ", " + image.getWidth() + " x " + image.getHeight() + ".");
    }
    return 0;
  }

  private static List<Integer> pensInUse(Palette palette) {
    TreeSet<Integer> pens = new TreeSet<>(List.of(palette.background()));
    for (Material material : palette.materials()) {
      pens.addAll(material.pens());
    }
    return List.copyOf(pens);
  }

  /** Indexed where the pens allow, so that a Spectrum picture is 0 for paper and 1 for ink. */
  private static BufferedImage image(Picture picture, Palette palette, List<Integer> pens) {
    int width = picture.width();
    int height = picture.height();
    BufferedImage rgb = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] indices = new int[width * height];
    boolean indexed = pens.size() <= 16;
    for (int i = 0; i < indices.length; i++) {
      rgb.setRGB(i % width, i / width, picture.rgb(i % width, i / width));
      indices[i] = pens.indexOf(picture.pen(i % width, i / width));
      indexed &= indices[i] >= 0;
    }
    if (!indexed) {
      return rgb;
    }
    int[] colours = pens.stream().mapToInt(palette.pens()::get).toArray();
    int bits = colours.length <= 2 ? 1 : 4;
    IndexColorModel model =
        new IndexColorModel(bits, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY, model);
    image.getRaster().setPixels(0, 0, width, height, indices);
    return image;
  }

  private static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    }
    return bytes.toByteArray();
  }
}
