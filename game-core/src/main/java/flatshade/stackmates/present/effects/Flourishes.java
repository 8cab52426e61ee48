package flatshade.stackmates.present.effects;

import flatshade.engine.math.Rng;
import flatshade.engine.scene.Turns;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.present.effects.Particles.Motion;
import flatshade.stackmates.present.effects.Particles.Particle;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import flatshade.stackmates.present.stage.Ease;
import flatshade.stackmates.present.stage.Stage;

/**
 * What dust, sparks, smoke and explosions are made of. Its randomness is its own, and only for
 * show.
 */
public final class Flourishes {
  public static final int WOOD = 0xFFBC52;
  public static final int GREEN = 0x5BE8A2;
  public static final int GOLD = 0xFFD23F;
  public static final int ICE = 0x9BEBFF;

  private static final int SMOKE = 0x8479A8;
  private static final int OUTER_FIRE = 0xFF5E2B;
  private static final int INNER_FIRE = 0xFFB02E;
  private static final int FEATHER = 0x38345C;
  private static final int SPARK = 0xFFF3B0;

  /** Balls of fire for each cell of a blast's radius. */
  private static final float FINE_FIREBALLS = 6;

  private static final float COARSE_FIREBALLS = 3.5f;

  public final Mess mess;
  final Particles particles = new Particles();

  private final Stage stage;
  private final Rng rng = new Rng(3);
  private final Model puff;
  private final Model fireball;
  private final Model spark;
  private final Model chip;
  private final Model nugget;
  private final Model burst;
  private final Model teamBurst;
  private final Model shockWave;
  private final Model twinkle;
  private final Model cross;
  private final Model ring;
  private final Model scorch;

  private final Model beam;
  private final Model beamGlow;

  public Flourishes(Stage stage) {
    this.stage = stage;
    mess = new Mess(stage);
    Models models = stage.models;
    puff = models.get("puff");
    fireball = models.get("fireball");
    spark = models.get("spark");
    chip = models.get("chip");
    nugget = models.get("nugget");
    burst = models.get("burst");
    teamBurst = models.get("team-burst");
    shockWave = models.get("shock-wave");
    twinkle = models.get("twinkle");
    cross = models.get("cross");
    ring = models.get("ring");
    scorch = models.get("scorch");

    beam = models.get("beam");
    beamGlow = models.get("beam-glow");
  }

  public void advance() {
    particles.advance(stage.elapsed);
    mess.advance();
  }

  public void draw() {
    mess.draw();
    particles.draw(stage.scene);
  }

  public void puff(float x, float y, float z, float size) {
    particles
        .add(puff.mesh(), Motion.BILLOW, size, 0.42f)
        .at(x, y, z)
        .moving(random(0.6f), 1, random(0.6f));
  }

  public void steam(float x, float y, float z) {
    particles
        .add(puff.mesh(), Motion.BILLOW, 0.32f, 1.5f)
        .at(x, y, z)
        .moving(1.6f, 4.5f, random(0.8f));
  }

  public void smoulder(float x, float y, float z, float spread, boolean burning) {
    particles
        .add(fireball.mesh(), Motion.BILLOW, 0.2f + 0.3f * spread, 0.5f + 0.5f * spread)
        .at(x + random(spread), y, z + random(spread))
        .moving(0.6f, 6, 0)
        .tint(burning ? INNER_FIRE : SMOKE, SMOKE);
  }

  /** A ring of puffs that spreads along the ground. */
  public void dustCloud(float x, float y, float z, float radius) {
    int count = 5 + (int) Math.min(8, 2 * radius);
    for (int i = 0; i < count; i++) {
      float east = Turns.sin((float) i / count) * radius;
      float north = Turns.cos((float) i / count) * radius;
      particles
          .add(puff.mesh(), Motion.BILLOW, 0.12f + 0.14f * Math.min(radius, 2.5f), 0.4f)
          .at(x + east / 2, y + 0.15f, z + north / 2)
          .moving(east * 3, 0.8f, north * 3);
    }
  }

  public void ripple(float x, float y, float z, float radius, int colour) {
    particles.add(ring.mesh(), Motion.RIPPLE, radius, 0.35f).at(x, y + 0.08f, z).tint(colour);
  }

  public void star(float x, float y, float z, float size) {
    if (!stage.noFlashing) {
      particles.add(burst.mesh(), Motion.FLASH, size, 0.09f + 0.1f * size).at(x, y, z);
    }
  }

  /** The star of a hit, in the colours of whoever took it. */
  public void hit(float x, float y, float z, float size, Livery livery) {
    if (!stage.noFlashing) {
      particles.add(teamBurst.mesh(livery), Motion.FLASH, size, 0.09f + 0.1f * size).at(x, y, z);
    }
  }

  /** A blast too small and too frequent for smoke, debris or a scorch mark. */
  public void pop(float x, float y, float z, float radius) {
    for (int i = 0; i < 2; i++) {
      Particle ball = particles.add(fireball.mesh(), Motion.BILLOW, 0.3f * radius, 0.24f);
      fling(ball.at(x, y, z).tint(i == 0 ? INNER_FIRE : OUTER_FIRE), 3 * radius, 0);
    }
  }

  /** A rally's wave, which runs out to the edge of its ring. */
  public void shockWave(float x, float y, float z, float radius, Livery livery) {
    for (int i = 0; i < 3; i++) {
      particles
          .add(shockWave.mesh(), Motion.RIPPLE, radius, 0.45f)
          .at(x, y + 0.02f * i, z)
          .tint(i == 0 ? Rgb.WHITE : i == 1 ? livery.light : livery.main)
          .after(0.09f * i);
    }
    int puffs = 28;
    for (int i = 0; i < puffs; i++) {
      float east = Turns.sin((float) i / puffs) * radius;
      float north = Turns.cos((float) i / puffs) * radius;
      particles
          .add(puff.mesh(), Motion.BILLOW, 0.8f, 0.8f)
          .at(x + east / 4, y + 0.4f, z + north / 4)
          .moving(east * 3.6f, 1, north * 3.6f)
          .tint(livery.light, Rgb.WHITE);
    }
  }

  public void feathers(float x, float y, float z) {
    for (int i = 0; i < 9; i++) {
      Particle feather = particles.add(spark.mesh(), Motion.STREAK, 0.9f, 0.9f);
      fling(feather.at(x, y, z).tint(i % 3 == 0 ? Rgb.WHITE : FEATHER), 6, 0);
    }
  }

  public void sparks(float x, float y, float z, int count, float size, int colour) {
    for (int i = 0; i < count; i++) {
      fling(
          particles.add(spark.mesh(), Motion.STREAK, size, 0.3f).at(x, y, z).tint(colour),
          11 * size,
          0.3f);
    }
  }

  public void sparkle(float x, float y, float z, int count, int colour) {
    for (int i = 0; i < count; i++) {
      Particle particle = particles.add(twinkle.mesh(), Motion.FLASH, 0.28f, 0.55f);
      fling(particle.at(x, y, z).tint(colour).after(i * 0.015f), 7, 0.4f);
    }
  }

  public void heal(float x, float y, float z) {
    particles
        .add(cross.mesh(), Motion.FLASH, 0.2f, 0.7f)
        .at(x + random(0.6f), y, z + random(0.6f))
        .moving(0, 5, 0)
        .tint(GREEN)
        .turned(0);
  }

  /** Planks or plates that fly up, and bounce on the ground at this height. A few stay. */
  public void debris(float x, float y, float z, int count, int colour) {
    mess.splinters(x, y, z, (count + 1) / 4, colour);
    for (int i = 0; i < count; i++) {
      Particle particle = particles.add(chip.mesh(), Motion.TUMBLE, 0.42f + random(0.14f), 1);
      fling(particle.at(x, y + 0.7f, z).above(y).tint(colour), 4.5f, 1.3f);
    }
  }

  public void casing(Vec3 at) {
    fling(
        particles
            .add(nugget.mesh(), Motion.TUMBLE, 0.09f, 0.6f)
            .at(at.x, at.y + 0.8f, at.z)
            .above(at.y)
            .tint(GOLD),
        2,
        1.5f);
  }

  /** A unit, a vehicle or a stack bursts into pieces. */
  public void fallApart(Vec3 at, Livery livery) {
    star(at.x, at.y + 1.3f, at.z, 0.9f);
    dustCloud(at.x, at.y + 1, at.z, 1);
    debris(at.x, at.y, at.z, 5, livery.main);
    debris(at.x, at.y, at.z, 3, 0xFFF6E0);
  }

  public void splash(float x, float z) {
    ripple(x, Stage.VOID_LEVEL, z, 1.8f, Rgb.WHITE);
    for (int i = 0; i < 8; i++) {
      Particle drop = particles.add(puff.mesh(), Motion.TUMBLE, 0.2f, 0.6f);
      fling(drop.at(x, Stage.VOID_LEVEL, z).above(Stage.VOID_LEVEL - 1), 2.5f, 2.5f);
    }
  }

  public void explosion(float x, float y, float z, float radius) {
    double under = stage.match.terrain().groundAt(x, y + 0.3, z);
    float ground = (float) Math.max(under, Stage.VOID_LEVEL);
    float size = radius / 1.9f;
    if (y - under < radius) {
      particles.add(scorch.mesh(), Motion.STAIN, 1.3f * size, 2).at(x, ground + 0.04f, z);
      mess.crater(x, y, z, size);
    }
    ripple(x, ground, z, radius, Rgb.WHITE);
    star(x, y + 0.9f, z, 1.15f * size);
    int balls = (int) (radius * (stage.models.builder.fine ? FINE_FIREBALLS : COARSE_FIREBALLS));
    for (int i = 0; i < balls; i++) {
      boolean inner = i % 3 == 0;
      float width = (inner ? 0.56f : 0.42f) + random(0.12f);
      Particle ball =
          particles.add(fireball.mesh(), Motion.BILLOW, width * size, 0.55f + random(0.1f));
      int fire = Rgb.mix(inner ? INNER_FIRE : OUTER_FIRE, 0xFF8A26, 40 + (int) random(40));
      ball.at(x + random(0.3f), y + (inner ? 0.6f : 0.2f), z + random(0.3f))
          .tint(fire, SMOKE)
          .after(i * 0.003f);
      fling(ball, (inner ? 3.5f : 7.5f) * size, inner ? 1.4f : 0);
    }
    sparks(x, y + 0.6f, z, balls / 2 + 1, 1.5f * size, SPARK);
    debris(x, ground, z, balls / 4, 0xDB8432);
  }

  /** A straight beam between two points, or a jagged bolt. */
  public void ray(Vec3 from, Vec3 to, boolean jagged, int core, int colour) {
    int pieces = jagged ? 5 : 1;
    float x = from.x;
    float y = from.y;
    float z = from.z;
    for (int i = 1; i <= pieces; i++) {
      float stray = i == pieces ? 0 : 0.4f;
      float nextX = Ease.mix(from.x, to.x, (float) i / pieces) + random(stray);
      float nextY = Ease.mix(from.y, to.y, (float) i / pieces) + random(stray);
      float nextZ = Ease.mix(from.z, to.z, (float) i / pieces) + random(stray);
      for (int layer = 0; layer < 2; layer++) {
        particles
            .add((layer == 0 ? beam : beamGlow).mesh(), Motion.RAY, jagged ? 0.24f : 0.5f, 0.22f)
            .at(x, y, z)
            .moving(nextX - x, nextY - y, nextZ - z)
            .tint(layer == 0 ? core : colour);
      }
      x = nextX;
      y = nextY;
      z = nextZ;
    }
    sparks(x, y, z, 3, 0.5f, colour);
  }

  /** Sends a particle off on any heading, and upwards by at least a share of its speed. */
  private void fling(Particle particle, float speed, float upward) {
    float heading = random(0.5f);
    float level = speed * (0.8f + random(0.2f));
    particle.moving(
        Turns.sin(heading) * level,
        speed * (upward + 0.3f + random(0.3f)),
        Turns.cos(heading) * level);
  }

  float random(float most) {
    return (float) rng.between(-most, most);
  }
}
