package flatshade.stackmates.present.stage;

import flatshade.engine.scene.Vec3;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Hides the jump when a guess about a match proves wrong. What has moved is still drawn where it
 * was, and glides to where it should be.
 */
public final class Corrections {
  public static final float EASE_SECONDS = 0.1f;

  /** In cells. Something further out than this was teleported, and should be seen to be. */
  private static final float LONGEST_GLIDE = 4;

  /** Where an entity was before a correction, and how far from its place it is drawn. */
  private static final class Slip {
    final Vec3 before = new Vec3();
    final Vec3 offset = new Vec3();
    int bornTick;
    int notedIn;
    float secondsLeft;
  }

  private final MatchState match;
  private final Map<Integer, Slip> slips = new LinkedHashMap<>();
  private int corrections;

  public Corrections(MatchState match) {
    this.match = match;
  }

  /** Call before the match goes back. */
  public void note() {
    corrections++;
    for (List<? extends Entity> entities : match.everything) {
      for (Entity entity : entities) {
        Slip slip = slips.computeIfAbsent(entity.id, id -> new Slip());
        slip.before.set((float) entity.x, (float) entity.y, (float) entity.z);
        slip.bornTick = entity.bornTick;
        slip.notedIn = corrections;
      }
    }
    slips.values().removeIf(slip -> slip.notedIn != corrections);
  }

  /** Call when it has been played again, up to the same tick. */
  public void compare() {
    for (List<? extends Entity> entities : match.everything) {
      for (Entity entity : entities) {
        Slip slip = slips.get(entity.id);
        if (slip != null) {
          compare(entity, slip);
        }
      }
    }
  }

  private static void compare(Entity entity, Slip slip) {
    float x = slip.before.x - (float) entity.x;
    float y = slip.before.y - (float) entity.y;
    float z = slip.before.z - (float) entity.z;
    // The replay may have given the id to something else.
    if (slip.bornTick != entity.bornTick || x * x + y * y + z * z > LONGEST_GLIDE * LONGEST_GLIDE) {
      slip.offset.set(0, 0, 0);
    } else if (x != 0 || y != 0 || z != 0) {
      slip.offset.set(slip.offset.x + x, slip.offset.y + y, slip.offset.z + z);
      slip.secondsLeft = EASE_SECONDS;
    }
  }

  /** Call once a frame. */
  public void advance(float seconds) {
    for (Slip slip : slips.values()) {
      if (slip.secondsLeft > 0) {
        slip.offset.add(slip.offset, -Math.min(1, seconds / slip.secondsLeft));
        slip.secondsLeft -= seconds;
      }
    }
  }

  /** Moves a point from where the match has an entity to where it is to be drawn. */
  public void apply(Entity entity, Vec3 place) {
    Slip slip = slips.get(entity.id);
    if (slip != null) {
      place.add(slip.offset, 1);
    }
  }
}
