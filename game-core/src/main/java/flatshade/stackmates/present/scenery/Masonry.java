package flatshade.stackmates.present.scenery;

import flatshade.engine.math.Rng;
import flatshade.engine.scene.Flats;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Solids;
import flatshade.engine.world.Face;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;

/**
 * Builds scenery that comes in any size. Each mesh has its origin in the middle of its underside.
 */
final class Masonry {
  private static final float STEP_RUN = 0.45f;
  private static final float PLANK = 0.5f;
  private static final float BRICK = 1.2f;
  private static final float COURSE = 0.55f;
  private static final float CELLS_TO_A_PLANT = 8;
  private static final float LAID_SIZE = 2;
  private static final int MOST_COURSES = 12;

  private final Theme theme;
  private final Models models;
  private final Pose pose;
  private final MeshBuilder out;
  private final Rng rng = new Rng(2);

  Masonry(Theme theme, Models models) {
    this.theme = theme;
    this.models = models;
    out = models.builder;
    pose = out.pose;
  }

  /** Builds a solid in the manner that its colour's name asks for, or else plainly. */
  void solid(Solid solid, Palette palette, String manner, int colour) {
    Block block = Block.of(solid);
    if (!(solid.shape() instanceof Shape.Cuboid)) {
      if (manner.equals("steps")) {
        steps(block, risesTowards(solid), colour);
      } else {
        faces(solid, block, palette);
      }
      return;
    }
    switch (manner) {
      case "terrace" -> terrace(block);
      case "planks" -> planks(block, colour);
      case "bricks" -> bricks(block, colour);
      case "bars" -> bars(block, colour);
      case "laser" -> laser(block, colour);
      case "belt" -> deck(block, colour, models.colour("slate"));
      case "catwalk" -> catwalk(block, colour);
      case "lift" -> deck(block, colour, models.colour("steel"));
      case "ferry" -> ferry(block, colour);
      default -> {
        out.brush(colour).bevel(0.1f);
        box(0, 0, 0, block.width(), block.height(), block.depth());
      }
    }
  }

  /** A rounded patch with a rim: a lawn, a dune, a sheet of ice. */
  void patch(float width, float depth) {
    rounded(models.colour("rim"), 0.016f, width + 0.2f, depth + 0.2f, 1.1f);
    rounded(models.colour("patch"), 0.019f, width, depth, 1);
    int stripes = Block.pieces(width - 1, 1.5f);
    for (int i = 0; i < stripes; i++) {
      pose.push().move((i - (stripes - 1) / 2f) * 1.5f, 0, 0);
      rounded(models.colour("patch:cream:.08"), 0.021f, 0.75f, depth - 0.9f, 0.3f);
      pose.pop();
    }
    plant(width, 0, depth);
  }

  /**
   * Covers an area with copies of a model, stretched to fit and each a little different in tone.
   */
  void lay(String model, float width, float depth, int paint) {
    int columns = Block.pieces(width, LAID_SIZE);
    int rows = Block.pieces(depth, LAID_SIZE);
    pose.scale(width / columns / LAID_SIZE, 1, depth / rows / LAID_SIZE);
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      pose.push()
          .move(
              LAID_SIZE * (i % columns - (columns - 1) / 2f),
              0,
              LAID_SIZE * (row - (rows - 1) / 2f));
      models.stamp(model, Rgb.mix(paint, models.colour("cream"), (int) random(0, 12)));
      pose.pop();
    }
  }

  private void rounded(int colour, float y, float width, float depth, float radius) {
    pose.push().move(0, y, 0);
    out.brush(colour).bevel(radius);
    Flats.rectangle(out, width, depth);
    pose.pop();
  }

  private void plant(float width, float y, float depth) {
    for (int i = Block.pieces(width * depth, CELLS_TO_A_PLANT);
        i > 0 && width > 2 && depth > 2;
        i--) {
      pose.push()
          .move(random(-0.5f, 0.5f) * (width - 1.8f), y, random(-0.5f, 0.5f) * (depth - 1.8f));
      pose.yaw(theme.paved() ? random(0, 360) : Viewpoint.YAW).scale(random(0.8f, 1.2f));
      models.stamp(theme.model().text() + "-growth", Rgb.WHITE);
      pose.pop();
    }
  }

  private void terrace(Block block) {
    int wall = models.colour("wall");
    float height = block.height();
    int rows = Math.min(MOST_COURSES / 3, Block.pieces(height, BRICK));
    float rise = (height - 0.3f) / rows;
    out.brush(wall);
    box(0, 0, 0, block.width() - 0.1f, height - 0.1f, block.depth() - 0.1f);
    for (int side = 0; side < 4; side++) {
      int count = Block.pieces(block.length(side), BRICK);
      float length = block.length(side) / count;
      pose.push().yaw(90 * side);
      for (int i = 0; i < count * rows; i++) {
        int row = i / count;
        out.brush(Rgb.mix(wall, models.colour("floor"), (int) random(10, 40))).bevel(0.05f);
        float x = (i % count - (count - 1) / 2f) * length;
        box(
            x,
            0.04f + row * rise,
            block.reach(side) - 0.05f,
            length - 0.08f,
            rise - (rows > 1 ? 0.05f : 0),
            0.16f);
      }
      pose.pop();
    }
    out.brush(models.colour("cap")).bevel(0.13f);
    box(0, height - 0.3f, 0, block.width() + 0.24f, 0.3f, block.depth() + 0.24f);
    rounded(
        models.colour("cap:wall:.16"),
        height + 0.004f,
        block.width() - 0.3f,
        block.depth() - 0.3f,
        0.4f);
    rounded(
        models.colour("cap"), height + 0.008f, block.width() - 0.55f, block.depth() - 0.55f, 0.3f);
    plant(block.width(), height, block.depth());
  }

  /** The side, by quarter turns from the north, at which a ramp is highest. */
  private static int risesTowards(Solid ramp) {
    for (Face face : ramp.faces()) {
      double[] normal = face.normal();
      if (normal[1] > 0.1 && normal[1] < 0.999) {
        boolean eastWest = Math.abs(normal[0]) > Math.abs(normal[2]);
        return eastWest ? (normal[0] < 0 ? 1 : 3) : (normal[2] < 0 ? 0 : 2);
      }
    }
    return 0;
  }

  private void steps(Block block, int side, int colour) {
    int count = Block.pieces(2 * block.reach(side), STEP_RUN);
    float run = 2 * block.reach(side) / count;
    pose.yaw(90 * side);
    for (int i = 0; i < count; i++) {
      // Treads differ in tone, or from behind they would merge into one slope.
      out.brush(Rgb.mix(colour, models.colour("wall"), i % 2 * 22)).bevel(0.05f);
      float z = (i + 0.5f) * run - block.reach(side);
      box(0, 0, z, block.length(side), (i + 0.6f) * block.height() / count, run + 0.04f);
    }
  }

  private void planks(Block block, int colour) {
    int side = block.end();
    int count = Block.pieces(2 * block.reach(side), PLANK);
    float run = 2 * block.reach(side) / count;
    pose.yaw(90 * side).move(0, block.height(), 0);
    for (int i = 0; i < count; i++) {
      pose.push().move(0, 0, (i + 0.5f) * run - block.reach(side));
      for (int end = -1; end <= 1 && i % 4 == 1; end += 2) {
        pose.push().move(end * (block.length(side) / 2 + 0.05f), 0, 0);
        models.stamp("pile", colour);
        pose.pop();
      }
      pose.yaw(random(-1.5f, 1.5f));
      out.brush(Rgb.mix(colour, models.colour("ink"), (int) random(0, 14))).bevel(0.03f);
      box(0, -0.12f, 0, block.length(side), 0.15f, run - 0.04f);
      pose.pop();
    }
  }

  private void bricks(Block block, int colour) {
    int side = block.end();
    int courses = Math.min(MOST_COURSES, Block.pieces(block.height(), COURSE));
    float rise = block.height() / courses;
    float half = block.reach(side);
    float length = 2 * half / Block.pieces(2 * half, BRICK);
    pose.yaw(90 * side);
    for (int course = 0; course < courses; course++) {
      for (float z = -half - course % 2 * length / 2; z < half - 0.01f; z += length) {
        float from = Math.max(z, -half);
        float to = Math.min(z + length, half);
        out.brush(Rgb.mix(colour, models.colour("cream"), (int) random(0, 30))).bevel(0.07f);
        float thickness = block.length(side) - random(0, 0.08f);
        box(0, course * rise, (from + to) / 2, thickness, rise, to - from - 0.02f);
      }
    }
  }

  /** A slab whose top has a rim of its colour. */
  private void deck(Block block, int colour, int top) {
    out.brush(colour).bevel(0.08f);
    box(0, 0, 0, block.width() + 0.1f, block.height() + 0.012f, block.depth() + 0.1f);
    rounded(top, block.height() + 0.02f, block.width() - 0.24f, block.depth() - 0.24f, 0.1f);
  }

  /** A grating between two girders. */
  private void catwalk(Block block, int colour) {
    deck(block, colour, models.colour("slate"));
    int side = block.end();
    int count = Block.pieces(2 * block.reach(side), PLANK);
    float run = 2 * block.reach(side) / count;
    pose.yaw(90 * side);
    for (int i = 0; i < count; i++) {
      pose.push().move(0, 0, (i + 0.5f) * run - block.reach(side));
      rounded(
          models.colour("steel"), block.height() + 0.03f, block.length(side) - 0.4f, run * 0.7f, 0);
      pose.pop();
    }
  }

  private void ferry(Block block, int colour) {
    deck(block, colour, models.colour("E0A868"));
    rounded(
        models.colour("surf"),
        Stage.VOID_LEVEL + 0.03f - block.y(),
        block.width() + 0.9f,
        block.depth() + 0.9f,
        0.6f);
    for (int side = 0; side < 4; side++) {
      pose.push()
          .yaw(90 * side)
          .move(block.length(side) / 2 - 0.25f, block.height(), block.reach(side) - 0.25f);
      models.stamp("bollard", colour);
      pose.move(-block.length(side) / 2 + 0.25f, 0, 0.25f);
      models.stamp("fender", colour);
      pose.pop();
    }
  }

  /** A gate: uprights between two rails. */
  private void bars(Block block, int colour) {
    int side = block.end();
    int count = Block.pieces(2 * block.reach(side), PLANK);
    float run = 2 * block.reach(side) / count;
    pose.yaw(90 * side);
    for (int i = 0; i < count; i++) {
      out.brush(i % 2 == 0 ? colour : models.colour("cream")).bevel(0.06f);
      box(0, 0, (i + 0.5f) * run - block.reach(side), 0.2f, block.height(), 0.24f);
    }
    out.brush(models.colour("slate")).bevel(0.05f);
    box(0, 0.2f, 0, 0.3f, 0.16f, 2 * block.reach(side));
    box(0, block.height() - 0.45f, 0, 0.3f, 0.16f, 2 * block.reach(side));
  }

  private void laser(Block block, int colour) {
    int side = block.end();
    int count = Math.min(MOST_COURSES, Block.pieces(block.height(), COURSE));
    pose.yaw(90 * side);
    out.brush(colour).glow(1).ground();
    for (int i = 0; i < count; i++) {
      box(0, (i + 0.5f) * block.height() / count, 0, 0.09f, 0.09f, 2 * block.reach(side));
    }
  }

  private void faces(Solid solid, Block block, Palette palette) {
    for (Face face : solid.faces()) {
      if (face.material() == 0 || face.isLine() || face.corners().size() > 16) {
        continue;
      }
      float[] points = new float[3 * face.corners().size()];
      for (int i = 0; i < points.length; i += 3) {
        Point corner = face.corners().get(i / 3);
        points[i] = Block.cells(corner.x()) - block.x();
        points[i + 1] = Block.cells(corner.y()) - block.y();
        points[i + 2] = Block.cells(corner.z()) - block.z();
      }
      double[] normal = face.normal();
      float lift = solid.shape().flat() ? 0.03f : 0;
      pose.at((float) normal[0] * lift, (float) normal[1] * lift, (float) normal[2] * lift);
      out.brush(palette.colour(face.material()));
      Flats.face(out, points, (float) normal[0], (float) normal[1], (float) normal[2]);
    }
  }

  /** A box that stands on a point. */
  private void box(float x, float y, float z, float width, float height, float depth) {
    pose.push().move(x, y + height / 2, z);
    Solids.box(out, width, Math.max(height, 0.01f), depth);
    pose.pop();
  }

  private float random(float low, float high) {
    return (float) rng.between(low, high);
  }
}
