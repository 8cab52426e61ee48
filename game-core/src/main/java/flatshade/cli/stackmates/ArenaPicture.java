package flatshade.cli.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import flatshade.engine.script.Script;
import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * An arena from the south and above, with no perspective: its solids, and its markers in their
 * teams' colours.
 */
public final class ArenaPicture {
  private static final int LONGEST_SIDE = 1024;
  private static final int MARGIN = 16;
  private static final int WATER = 0x2F7FB8;
  private static final int SHADOW = 0x1A1040;

  /** A marker that is for all, and then those of the four teams. */
  private static final List<Integer> TEAMS =
      List.of(0xFFFFFF, 0x2F7BF5, 0xF5533D, 0xFFD23F, 0xFF6BB5);

  /** The sine and cosine of how steeply the camera looks down. */
  private static final double DOWN = 0.8;

  private static final double LEVEL = 0.6;
  private static final int RING_SIDES = 20;

  /** A convex face, with its corners as across, down and away from the camera, in cells. */
  private record Patch(List<double[]> corners, int colour) {}

  private final List<Patch> patches = new ArrayList<>();

  private ArenaPicture() {}

  public static BufferedImage of(World world) {
    ArenaPicture picture = new ArenaPicture();
    Palette palette = Objects.requireNonNull(world.area(world.startArea())).palette();
    for (LiveItem item : new WorldState(world).present()) {
      if (item.visible() && item.item() instanceof Solid solid) {
        picture.addSolid(solid, palette::colour);
      } else if (item.item() instanceof Marker marker) {
        picture.addMarker(marker);
      }
    }
    return picture.paint();
  }

  private void addSolid(Solid solid, IntUnaryOperator colours) {
    for (Face face : solid.faces()) {
      double[] normal = face.normal();
      if (face.material() != 0 && normal[1] * DOWN - normal[2] * LEVEL > 0) {
        // Walls and slopes are darker than the ground.
        int shade = Numbers.round(35 * (1 - normal[1]) + 8 * normal[0]);
        int colour =
            Rgb.mix(colours.applyAsInt(face.material()), SHADOW, Numbers.clamp(shade, 0, 100));
        double lift = solid.shape().flat() ? 0.02 : 0;
        patches.add(
            new Patch(
                face.corners().stream().map(corner -> project(corner, 0, lift, 0)).toList(),
                colour));
      }
    }
  }

  private void addMarker(Marker marker) {
    String kind = marker.kind().keyword();
    double number =
        marker.kind().values().isEmpty() || kind.equals("belt")
            ? 0
            : Numbers.parse(marker.kind().text(0));
    int colour = TEAMS.get(number >= 1 && number < TEAMS.size() ? Numbers.floor(number) : 0);
    switch (kind) {
      case "base" -> addBlock(marker, 3, 3, colour);
      case "pad" -> addBlock(marker, 2, 0.125, colour);
      case "drop" ->
          addRing(marker, number == 0 ? Arena.RICH_ZONE_RADIUS : Arena.HOME_ZONE_RADIUS, colour);
      case "pen", "post" -> addRing(marker, 1.2, colour);
      default -> addRing(marker, 0.5, colour);
    }
  }

  private void addBlock(Marker marker, int width, double height, int colour) {
    Point size =
        new Point(width * Point.CELL, Numbers.round(height * Point.CELL), width * Point.CELL);
    Point low = marker.position().minus(new Point(size.x() / 2, 0, size.z() / 2));
    addSolid(
        new Solid(
            marker.label(),
            new Shape.Cuboid(),
            low,
            size,
            Collections.nCopies(6, 1),
            true,
            Script.NONE),
        material -> colour);
  }

  private void addRing(Marker marker, double radius, int colour) {
    for (int side = 0; side < RING_SIDES; side++) {
      List<double[]> corners = new ArrayList<>();
      for (int corner = 0; corner < 4; corner++) {
        double angle = 2 * Math.PI * (corner < 2 ? side : side + 1) / RING_SIDES;
        double reach = corner % 3 == 0 ? radius : radius - 0.3;
        corners.add(
            project(marker.position(), reach * Math.sin(angle), 0.15, reach * Math.cos(angle)));
      }
      patches.add(new Patch(corners, colour));
    }
  }

  private static double[] project(Point point, double east, double up, double north) {
    double y = Point.inCells(point.y()) + up;
    double z = Point.inCells(point.z()) + north;
    return new double[] {
      Point.inCells(point.x()) + east, -y * LEVEL - z * DOWN, z * LEVEL - y * DOWN
    };
  }

  private BufferedImage paint() {
    if (patches.isEmpty()) {
      throw new BadInput("This arena has nothing to draw.");
    }
    DoubleSummaryStatistics across = extent(0);
    DoubleSummaryStatistics down = extent(1);
    double wide = across.getMax() - across.getMin();
    double high = down.getMax() - down.getMin();
    double scale = (LONGEST_SIDE - 2 * MARGIN) / Math.max(1, Math.max(wide, high));
    int width = Numbers.round(wide * scale) + 2 * MARGIN;
    int height = Numbers.round(high * scale) + 2 * MARGIN;
    int[] pixels = new int[width * height];
    double[] depths = new double[pixels.length];
    Arrays.fill(pixels, WATER);
    Arrays.fill(depths, Double.MAX_VALUE);
    for (Patch patch : patches) {
      List<double[]> corners =
          patch.corners.stream()
              .map(
                  at ->
                      new double[] {
                        MARGIN + (at[0] - across.getMin()) * scale,
                        MARGIN + (at[1] - down.getMin()) * scale,
                        at[2]
                      })
              .toList();
      for (int row = 0; row < height; row++) {
        fillRow(corners, row, patch.colour, width, pixels, depths);
      }
    }
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
  }

  private DoubleSummaryStatistics extent(int axis) {
    return patches.stream()
        .flatMap(patch -> patch.corners.stream())
        .mapToDouble(corner -> corner[axis])
        .summaryStatistics();
  }

  private static void fillRow(
      List<double[]> corners, int row, int colour, int width, int[] pixels, double[] depths) {
    double[] left = null;
    double[] right = null;
    for (int i = 0; i < corners.size(); i++) {
      double[] from = corners.get(i);
      double[] to = corners.get((i + 1) % corners.size());
      if ((from[1] <= row + 0.5) != (to[1] <= row + 0.5)) {
        double share = (row + 0.5 - from[1]) / (to[1] - from[1]);
        double[] crossing = {
          Numbers.lerp(from[0], to[0], share), Numbers.lerp(from[2], to[2], share)
        };
        left = left == null || crossing[0] < left[0] ? crossing : left;
        right = right == null || crossing[0] > right[0] ? crossing : right;
      }
    }
    if (left == null || right == null) {
      return;
    }
    for (int column = Numbers.round(left[0]); column < Numbers.round(right[0]); column++) {
      double depth =
          Numbers.lerp(left[1], right[1], (column + 0.5 - left[0]) / (right[0] - left[0]));
      // Of two faces in one plane, the later wins.
      if (depth < depths[row * width + column] + 1e-6) {
        depths[row * width + column] = depth;
        pixels[row * width + column] = colour;
      }
    }
  }
}
