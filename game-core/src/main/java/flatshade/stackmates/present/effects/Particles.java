package flatshade.stackmates.present.effects;

import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Mesh;
import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Rgb;
import flatshade.stackmates.present.stage.Ease;

/**
 * Short-lived things that fly, swell and shrink. The pool is fixed: when it is full, a new one
 * replaces an old one.
 */
final class Particles {
  private static final int MOST = 400;
  private static final float GRAVITY = 22;
  private static final float DRAG = 4.5f;
  private static final float LONGEST_RAY = 10;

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
    /** Its place, and how far it may reach from there. */
    private final Sphere at = new Sphere();

    private final Vec3 speed = new Vec3();
    private Mesh mesh;
    private Motion motion = Motion.BILLOW;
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

    Particle at(float x, float y, float z) {
      at.set(x, y, z);
      return this;
    }

    Particle moving(float east, float up, float north) {
      speed.set(east, up, north);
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

  /** The living come first, from the oldest. */
  private final Particle[] pool = new Particle[MOST];

  private int living;
  private int added;

  Particle add(Mesh mesh, Motion motion, float size, float seconds) {
    added = (added + 1) % MOST;
    int index = living < MOST ? living++ : added;
    if (pool[index] == null) {
      pool[index] = new Particle(mesh);
    }
    Particle particle = pool[index];
    particle.mesh = mesh;
    particle.motion = motion;
    particle.size = size;
    particle.at.radius = motion == Motion.RAY ? LONGEST_RAY : size;
    particle.life = seconds;
    return particle.moving(0, 0, 0).tint(Rgb.WHITE).after(0).above(0).turned(added * 137 % 360);
  }

  void advance(float seconds) {
    int kept = 0;
    for (int i = 0; i < living; i++) {
      Particle p = pool[i];
      p.age += seconds;
      if (p.age < p.life) {
        pool[i] = pool[kept];
        pool[kept++] = p;
        if (p.age >= 0 && p.motion != Motion.RAY) {
          move(p, seconds);
        }
      }
    }
    living = kept;
  }

  private static void move(Particle p, float seconds) {
    Vec3 speed = p.speed;
    p.at.add(speed, seconds);
    if (p.motion != Motion.TUMBLE) {
      speed.add(speed, -Math.min(1, DRAG * seconds));
    } else if (p.at.y < p.floor + 0.1f && speed.y < 0) {
      p.at.y = p.floor + 0.1f;
      speed.set(speed.x / 2, -speed.y * 0.4f, speed.z / 2);
    } else {
      speed.y -= GRAVITY * seconds;
      p.turn += seconds * 90 * (Math.abs(speed.x) + Math.abs(speed.z));
    }
  }

  void draw(Scene scene) {
    for (int i = 0; i < living; i++) {
      Particle p = pool[i];
      if (p.age >= 0 && scene.camera().sees(p.at)) {
        pose(scene, p);
        scene.add(p.mesh);
      }
    }
    scene.plain();
  }

  private static void pose(Scene scene, Particle p) {
    float t = p.age / p.life;
    int tint =
        p.young == p.old
            ? p.old
            : Rgb.mix(p.young, p.old, (int) (100 * Ease.between(t, 0.46f, 0.58f)));
    Pose pose = scene.plain().floor(p.floor).tint(tint).pose.at(p.at);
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
      case STREAK -> pose.along(p.speed).scale(p.size * (1 - t));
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
        float width = p.size * (1 - t * t);
        pose.along(p.speed).scale(width, width, p.speed.length());
      }
    }
  }
}
