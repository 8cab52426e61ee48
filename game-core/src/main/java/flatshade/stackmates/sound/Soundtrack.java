package flatshade.stackmates.sound;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.sound.Speaker;
import flatshade.stackmates.match.Actor;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Event;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.tables.Gun;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a match's events into sounds, heard from the nearest of the cameras. */
public final class Soundtrack {
  /** Sounds are at full volume this near the middle of a view, in cells, and fade out beyond. */
  private static final double NEAR = 7;

  private static final double EARSHOT = 26;

  /** A sound this far to one side is all in one ear. */
  private static final double STAGE_WIDTH = 16;

  /** Two of one sound closer together than this would only be louder. */
  private static final int LEAST_GAP_TICKS = 3;

  private static final int STRIDE_TICKS = 10;
  private static final int HURRY_TICKS = 30 * Match.TICKS_PER_SECOND;
  private static final int COUNTDOWN_TICKS = 10 * Match.TICKS_PER_SECOND;
  private static final int FUSE_BEEP_TICKS = 20;

  private final Match match;
  private final Speaker speaker;
  private final List<Camera> cameras;
  private final Rng variety = new Rng(1);
  private final int[] playedTick = new int[Cue.values().length];
  private final double[] playedVolume = new double[playedTick.length];
  private boolean muted;

  public Soundtrack(Match match, Speaker speaker, List<Camera> cameras) {
    this.match = match;
    this.speaker = speaker;
    this.cameras = cameras;
    Arrays.fill(playedTick, Entity.NEVER);
  }

  /** From now on, plays only the music. */
  public void muteEffects() {
    muted = true;
  }

  /** Call after every tick of the match. */
  public void tick() {
    if (muted) {
      speaker.music(Music.MATCH);
      return;
    }
    List<Event> events = match.events();
    for (int i = 0; i < events.size(); i++) {
      hear(events.get(i));
    }
    for (int i = 0; match.ticks() % STRIDE_TICKS == 0 && i < match.seats().size(); i++) {
      stride(match.seats().get(i).unit());
    }
    for (int i = 0; match.ticks() % FUSE_BEEP_TICKS == 0 && i < match.tokens().size(); i++) {
      if (match.tokens().get(i).fuse() > 0) {
        place(Cue.BEEP, match.tokens().get(i).x(), match.tokens().get(i).z(), 1);
      }
    }
    int left = match.limitTicks() > 0 ? match.limitTicks() - match.ticks() : Integer.MAX_VALUE;
    if (left > 0 && left <= COUNTDOWN_TICKS && left % Match.TICKS_PER_SECOND == 0) {
      speaker.play(Cue.BEEP.sound);
    }
    boolean hurry = match.overtime() || left < HURRY_TICKS;
    speaker.music(match.ended() ? null : hurry ? Music.HURRY : Music.MATCH);
  }

  private void stride(@Nullable Unit unit) {
    if (unit == null) {
      return;
    }
    Actor body = unit.body();
    if (unit.vehicle() != null) {
      place(Cue.ENGINE, body.x(), body.z(), 1 + body.speed() / 8);
    } else if (body.grounded() && body.speed() > 1) {
      place(Cue.STEP, body.x(), body.z(), wobble());
    }
  }

  private void hear(Event event) {
    Cue announcement = announcement(event);
    Cue effect = effect(event);
    if (announcement != null) {
      play(announcement, 1, 0, 1);
    }
    if (effect != null) {
      // A pad rings higher as it fills, and the tunes stay in key.
      boolean tuneful = effect.sound.voices().size() > 2;
      double pitch = effect == Cue.STACK ? 1 + event.amount() / 16 : tuneful ? 1 : wobble();
      place(effect, event.x(), event.z(), pitch);
    }
  }

  /** What is heard wherever it happened. */
  private @Nullable Cue announcement(Event event) {
    boolean ours = isPlayed(event.team());
    return switch (event.kind()) {
      case SWITCHED -> Cue.SWITCH;
      case ORDERED -> ours ? Cue.ORDER : null;
      case OVERTIME -> Cue.ALARM;
      case MESSAGE -> Cue.PICK;
      case SOUND, ARENA_CHANGED -> Cue.MACHINERY;
      case CAPTURED, RESTORED -> ours ? Cue.GOOD_NEWS : Cue.BAD_NEWS;
      case SCORED -> ours ? Cue.TAKE : Cue.PICK;
      case TEAM_OUT -> ours ? Cue.BAD_NEWS : Cue.GOOD_NEWS;
      case ENDED -> anyPlayerWon() || match.seats().isEmpty() ? Cue.VICTORY : Cue.DEFEAT;
      default -> null;
    };
  }

  private @Nullable Cue effect(Event event) {
    boolean byPlayer = event.subject() instanceof Unit unit && match.seatOf(unit) != null;
    return switch (event.kind()) {
      case JUMPED -> Cue.JUMP;
      case LANDED -> Cue.LAND;
      case SPLASHED -> Cue.SPLASH;
      case TELEPORTED -> Cue.TELEPORT;
      case CRATE_DROPPED -> Cue.PARACHUTE;
      case LOAD_LANDED, PUT_DOWN, DISARMED, LEFT -> Cue.CRATE_LANDS;
      case LIFTED, ROBBED -> Cue.LIFT;
      case THROWN -> Cue.THROW;
      case STACKED -> Cue.STACK;
      case MERGED -> Cue.MERGE;
      case OPENED -> Cue.OPEN;
      case REFUSED -> byPlayer ? Cue.REFUSE : null;
      case PICKED -> byPlayer ? Cue.PICK : null;
      case CLICKED -> Cue.CLICK;
      case KICKED -> event.other() == null ? Cue.KICK : Cue.KICK_LANDS;
      case RUN_OVER -> Cue.KICK_LANDS;
      case CRATE_BROKEN -> Cue.SPLINTER;
      case SPAWNED -> Cue.ARRIVE;
      case UPGRADED -> Cue.UPGRADE;
      case TAKEN -> Cue.TAKE;
      case FIRED -> event.gun() == null ? null : shot(event.gun().style());
      case IMPACT -> Cue.IMPACT;
      case EXPLODED -> Cue.BLAST;
      case HURT -> event.subject() instanceof Unit ? Cue.HURT : Cue.IMPACT;
      case HEALED -> Cue.HEAL;
      case FROZEN -> Cue.FREEZE;
      case DIED -> Cue.KNOCKOUT;
      case BOARDED -> Cue.BOARD;
      case WRECKED -> Cue.WRECK;
      case REPAIRED -> Cue.HAMMER;
      default -> null;
    };
  }

  private static Cue shot(Gun.Style style) {
    return switch (style) {
      case SPRAY, SPIN_UP -> Cue.BULLET;
      case SPREAD -> Cue.HORN;
      case ROCKET -> Cue.ROCKET;
      case HOMING -> Cue.GULL;
      case FLAME -> Cue.FLAME;
      case FREEZE -> Cue.FROST;
      case LOB, FUSE, CLUSTER -> Cue.LOB;
      case CHAIN -> Cue.SPARK;
      case BEAM -> Cue.BEAM;
    };
  }

  private void place(Cue cue, double x, double z, double pitch) {
    double nearest = EARSHOT;
    double side = 0;
    for (int i = 0; i < cameras.size(); i++) {
      Camera camera = cameras.get(i);
      double east = x - camera.focus().x;
      double north = z - camera.focus().z;
      if (Numbers.length(east, north) < nearest) {
        nearest = Numbers.length(east, north);
        side = east * Angle.cos(camera.yaw()) - north * Angle.sin(camera.yaw());
      }
    }
    double closeness = Math.min(1, (EARSHOT - nearest) / (EARSHOT - NEAR));
    play(cue, closeness * closeness, Numbers.clamp(side / STAGE_WIDTH, -1, 1), pitch);
  }

  private void play(Cue cue, double volume, double pan, double pitch) {
    boolean justPlayed = match.ticks() - playedTick[cue.ordinal()] < LEAST_GAP_TICKS;
    if (volume > (justPlayed ? 2 * playedVolume[cue.ordinal()] : 0)) {
      playedTick[cue.ordinal()] = match.ticks();
      playedVolume[cue.ordinal()] = volume;
      speaker.play(cue.sound, volume, pan, pitch);
    }
  }

  private double wobble() {
    return 0.94 + variety.below(13) / 100.0;
  }

  private boolean isPlayed(@Nullable Team team) {
    for (int i = 0; i < match.seats().size(); i++) {
      if (match.seats().get(i).team() == team) {
        return true;
      }
    }
    return false;
  }

  private boolean anyPlayerWon() {
    for (Team winner : match.winners()) {
      if (isPlayed(winner)) {
        return true;
      }
    }
    return false;
  }
}
