package flatshade.stackmates.view;

import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Rgb;
import flatshade.engine.scene.Scene;

/**
 * Short-lived things that fly, swell and shrink. The pool is fixed: a new one replaces the oldest.
 */
final class Particles {
  private static final int MOST = 400;
  private static final float GRAVITY = 22;
  private static final float DRAG = 4.5f;

  /** How a particle moves and is turned. */
  enum Motion {
    /** Slows down, swells quickly and shrinks slowly. */
    BILLOW,
    /** Like a billow, but flat and facing the camera. */
    FLASH,
    /** Points the way that it flies. */
    STREAK,
    /** Falls, spins and bounces. */
    TUMBLE,
    /** Lies on the ground, spreads and fades. */
    RIPPLE,
    /** Lies on the ground and fades late. */
    STAIN,
    /** Stands still, as long as its velocity, and grows thin. */
    RAY
  }

  /** One particle. Its setters are chained after {@link #add}. */
  static final class Particle {
    private Mesh mesh;
    private Motion motion = Motion.BILLOW;
    private float x;
    private float y;
    private float z;
    private float speedX;
    private float speedY;
    private float speedZ;
    private float floor;
    private float size;
    private float turn;
    private float age;
    private float life;
    private int young;
    private int old;

    private Particle(Mesh mesh) {
      this.mesh = mesh;
    }

    Particle at(float newX, float newY, float newZ) {
      x = newX;
      y = newY;
      z = newZ;
      return this;
    }

    Particle moving(float east, float up, float north) {
      speedX = east;
      speedY = up;
      speedZ = north;
      return this;
    }

    /** Tints it, from one colour to another in the middle of its life. */
    Particle tint(int from, int to) {
      young = from;
      old = to;
      return this;
    }

    Particle tint(int rgb) {
      return tint(rgb, rgb);
    }

    Particle after(float seconds) {
      age = -seconds;
      return this;
    }

    Particle above(float height) {
      floor = height;
      return this;
    }

    Particle turned(float degrees) {
      turn = degrees;
      return this;
    }
  }

  private final Particle[] pool = new Particle[MOST];
  private int used;
  private int next;

  Particle add(Mesh mesh, Motion motion, float size, float seconds) {
    if (next == used) {
      pool[used++] = new Particle(mesh);
    }
    Particle particle = pool[next];
    next = (next + 1) % MOST;
    particle.mesh = mesh;
    particle.motion = motion;
    particle.size = size;
    particle.life = seconds;
    return particle.moving(0, 0, 0).tint(Rgb.WHITE).after(0).above(0).turned(next * 137 % 360);
  }

  void advance(float seconds) {
    float kept = Math.max(0, 1 - DRAG * seconds);
    for (int i = 0; i < used; i++) {
      Particle p = pool[i];
      if (p.age >= p.life) {
        continue;
      }
      p.age += seconds;
      if (p.age < 0 || p.motion == Motion.RAY) {
        continue;
      }
      p.at(p.x + p.speedX * seconds, p.y + p.speedY * seconds, p.z + p.speedZ * seconds);
      if (p.motion != Motion.TUMBLE) {
        p.moving(p.speedX * kept, p.speedY * kept, p.speedZ * kept);
      } else if (p.y < p.floor + 0.1f && p.speedY < 0) {
        p.y = p.floor + 0.1f;
        p.moving(p.speedX / 2, -p.speedY * 0.4f, p.speedZ / 2);
      } else {
        p.speedY -= GRAVITY * seconds;
        p.turn += seconds * 90 * (Math.abs(p.speedX) + Math.abs(p.speedZ));
      }
    }
  }

  void draw(Scene scene) {
    for (int i = 0; i < used; i++) {
      Particle p = pool[i];
      if (p.age >= 0
          && p.age < p.life
          && scene.sees(p.x, p.y, p.z, p.motion == Motion.RAY ? 10 : p.size)) {
        float t = p.age / p.life;
        scene.plain().floor(p.floor).tint(Rgb.mix(p.young, p.old, Ease.between(t, 0.46f, 0.58f)));
        pose(scene, p, t);
        scene.add(p.mesh);
      }
    }
    scene.plain();
  }

  private static void pose(Scene scene, Particle p, float t) {
    Pose pose = scene.pose.at(p.x, p.y, p.z);
    Camera camera = scene.camera();
    float swell =
        p.size * (0.4f + 0.6f * Ease.between(t, 0, 0.2f)) * (1 - Ease.between(t, 0.25f, 1));
    switch (p.motion) {
      case BILLOW -> pose.scale(swell);
      case FLASH ->
          pose.yaw(camera.yaw())
              .pitch(camera.pitch() - 90)
              .move(0, 2 * p.size, 0)
              .yaw(p.turn)
              .scale(swell);
      case STREAK -> pose.along(p.speedX, p.speedY, p.speedZ).scale(p.size * (1 - t));
      case TUMBLE ->
          pose.yaw(p.turn).pitch(p.turn * 1.7f).scale(p.size * (1 - Ease.between(t, 0.75f, 1)));
      case RIPPLE -> {
        pose.scale(p.size * (1 - 0.7f * (1 - t) * (1 - t)));
        scene.opacity(1 - t * t);
      }
      case STAIN -> {
        pose.yaw(p.turn).scale(p.size);
        scene.opacity(1 - Ease.between(t, 0.6f, 1));
      }
      case RAY -> {
        float length =
            (float) Math.sqrt(p.speedX * p.speedX + p.speedY * p.speedY + p.speedZ * p.speedZ);
        float width = p.size * (1 - t * t);
        pose.along(p.speedX, p.speedY, p.speedZ).scale(width, width, length);
      }
    }
  }
}
