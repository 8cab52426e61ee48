package flatshade.stackmates.present.models;

import flatshade.engine.scene.Flats;
import flatshade.engine.scene.MeshBuilder;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Solids;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;

/**
 * Builds merged crates from their recipes' patterns. Each has its origin at the centre of the pad's
 * surface, so it is put at the pad and only turned.
 */
public final class MergedCrates {
  private static final float BEAM = 0.16f;
  private static final float CORNER = 0.28f;

  private final Models models;
  private final MeshBuilder out;
  private final Pose pose;
  private final Recipe recipe;
  private final int body;
  private final int trim;

  private MergedCrates(Models models, Recipe recipe, boolean isSuper) {
    this.models = models;
    out = models.builder;
    pose = out.pose;
    this.recipe = recipe;
    body = isSuper ? models.colour("super") : colour(models, recipe);
    trim = isSuper ? models.colour("slot") : Rgb.mix(body, models.colour("cream"), 50);
  }

  public static Model of(Models models, Recipe recipe, boolean isSuper) {
    return models.compose(new MergedCrates(models, recipe, isSuper)::build);
  }

  public static int colour(Models models, Recipe recipe) {
    return models.colour("case-" + Ids.of(recipe.product()));
  }

  /** The box round some slots. */
  private static Block around(int slots) {
    float west = 1;
    float east = -1;
    float south = 1;
    float north = -1;
    float low = 2;
    float high = 0;
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(slots, slot)) {
        west = Math.min(west, (float) Slots.offsetX(slot));
        east = Math.max(east, (float) Slots.offsetX(slot));
        south = Math.min(south, (float) Slots.offsetZ(slot));
        north = Math.max(north, (float) Slots.offsetZ(slot));
        low = Math.min(low, Slots.layer(slot));
        high = Math.max(high, Slots.layer(slot));
      }
    }
    return new Block(
        (west + east) / 2,
        low,
        (south + north) / 2,
        east - west + 1,
        high - low + 1,
        north - south + 1);
  }

  /** A pattern that fills its box is one case; any other is a case for each slot. */
  private void build() {
    Block whole = around(recipe.pattern());
    if (whole.width() * whole.height() * whole.depth() == recipe.crates()) {
      build(whole);
      return;
    }
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(recipe.pattern(), slot)) {
        build(around(1 << slot));
      }
    }
  }

  private void build(Block block) {
    float height = block.height();
    pose.at(block.x(), block.y() + height / 2, block.z());
    out.brush(body).glossy();
    Solids.box(out, block.width() - 0.1f, height - 0.1f, block.depth() - 0.1f);
    out.brush(body).bevel(0.05f).shell();
    Solids.box(out, block.width(), height, block.depth());
    for (int side = 0; side < 4; side++) {
      float length = block.length(side);
      float reach = block.reach(side);
      pose.push().yaw(90 * side);
      box(trim, length / 2 - 0.09f, 0, reach - 0.09f, BEAM, height - 0.1f, BEAM);
      for (int end = -1; end <= 1; end += 2) {
        box(trim, 0, end * (height / 2 - 0.09f), reach - 0.09f, length - 0.1f, BEAM, BEAM);
        box(
            models.colour("cream"),
            length / 2 - 0.13f,
            end * (height / 2 - 0.13f),
            reach - 0.13f,
            CORNER,
            CORNER,
            CORNER);
      }
      pose.move(0, 0, reach - 0.045f).pitch(90);
      glyph(Math.min(length, height));
      pose.pop();
    }
    pose.move(0, height / 2 - 0.045f, 0).yaw(180);
    glyph(Math.min(block.width(), block.depth()));
  }

  private void box(int colour, float x, float y, float z, float width, float height, float depth) {
    pose.push().move(x, y, z);
    out.brush(colour).bevel(0.045f).glossy();
    Solids.box(out, width, height, depth);
    pose.pop();
  }

  private void glyph(float room) {
    int recess = Rgb.mix(body, models.colour("ink"), 22);
    if (room > 1) {
      out.brush(recess);
      Flats.star(out, 0.74f, 0.74f);
    }
    pose.move(0, 0.01f, 0).scale(0.61f * room);
    String glyph = "glyph-" + recipe.id();
    models.stamp(models.has(glyph) ? glyph : "star", recess);
  }
}
