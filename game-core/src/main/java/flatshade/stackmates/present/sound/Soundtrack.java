package flatshade.stackmates.present.sound;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.present.stage.Mixes;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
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
  private static final double HASTE = 1.2;
  private static final int COUNTDOWN_TICKS = 10 * Match.TICKS_PER_SECOND;
  private static final int FUSE_BEEP_TICKS = 20;

  private static final int SIREN_TICKS = 45;

  /** An ingredient is heard with a shot no more often than this, and more softly. */
  private static final int SEASONING_GAP_TICKS = 50;

  private static final double SEASONING_VOLUME = 0.55;

  /** An ingredient sounds a fifth higher from the top layer than from the bottom. */
  private static final double TOP_PITCH = 1.5;

  private final Match match;
  private final EventCues cues;
  private final Speaker speaker;
  private final List<Camera> cameras;
  private final Rng variety = new Rng(1);
  private final int[] playedTick = new int[Cue.values().length];
  private final double[] playedVolume = new double[playedTick.length];
  private final Heat heat = new Heat();
  private @Nullable Tune tune;
  private boolean muted;

  /** For everyone in the match. */
  public Soundtrack(Match match, Speaker speaker, List<Camera> cameras) {
    this(match, match.seats, speaker, cameras);
  }

  /** For those in some of its seats. */
  public Soundtrack(Match match, List<Seat> listeners, Speaker speaker, List<Camera> cameras) {
    this.match = match;
    cues = new EventCues(match, listeners);
    this.speaker = speaker;
    this.cameras = cameras;
    Arrays.fill(playedTick, Entity.NEVER);
  }

  /** The text of the theme's tune. A theme that a world defines has that of its {@code model}. */
  public String tuneFile() {
    return Score.file(match.arena.theme().model().text());
  }

  /** Reads {@link #tuneFile}. Until then there is no music. */
  public void learnTune() {
    tune = Score.bundled(tuneFile());
  }

  /** From now on, plays only the music. */
  public void muteEffects() {
    muted = true;
  }

  /** Call after every tick of the match. */
  public void tick() {
    if (muted) {
      speaker.arrange(0, 1);
      speaker.music(tune);
      return;
    }
    List<Event> events = match.events;
    for (int i = 0; i < events.size(); i++) {
      hear(events.get(i));
    }
    for (int i = 0; match.ticks % STRIDE_TICKS == 0 && i < match.seats.size(); i++) {
      stride(match.seats.get(i).unit);
    }
    for (int i = 0; match.ticks % FUSE_BEEP_TICKS == 0 && i < match.tokens.size(); i++) {
      if (match.tokens.get(i).fuse > 0) {
        place(Cue.BEEP, match.tokens.get(i).x, match.tokens.get(i).z, 1);
      }
    }
    for (int i = 0; i < match.structures.size() && !match.ended; i++) {
      siren(match.structures.get(i));
    }
    int left = match.limitTicks() > 0 ? match.limitTicks() - match.ticks : Integer.MAX_VALUE;
    if (left > 0 && left <= COUNTDOWN_TICKS && left % Match.TICKS_PER_SECOND == 0) {
      speaker.play(Cue.BEEP.sound);
    }
    boolean hurry = match.overtime || left < HURRY_TICKS;
    int layer = heat.tick();
    speaker.arrange(hurry ? Heat.HIGHEST : layer, hurry ? HASTE : 1);
    speaker.music(match.ended ? null : tune);
  }

  /** Everyone hears the first wail, and those nearby hear it go on, higher each time. */
  private void siren(Structure base) {
    int left = base.rallyTick - match.ticks;
    int warning = match.balance.rallyWarningTicks;
    if (left > 0 && left < warning && (warning - left) % SIREN_TICKS == 0) {
      place(Cue.SIREN, base.x, base.z, 1.4 - 0.4 * left / warning);
    }
  }

  private void stride(@Nullable Unit unit) {
    if (unit == null) {
      return;
    }
    Actor body = unit.body();
    if (unit.vehicle != null) {
      place(Cue.of(unit.vehicle.type), body.x, body.z, 1 + body.speed() / 8);
    } else if (body.grounded && body.speed() > 1) {
      place(Cue.STEP, body.x, body.z, wobble());
    }
  }

  private void hear(Event event) {
    Cue announcement = cues.announcement(event);
    Cue effect = cues.effect(event);
    if (announcement != null) {
      play(announcement, 1, 0, 1);
      heat.add(event, 1);
    }
    if (effect != null && event instanceof Event.Local local) {
      heat.add(event, place(effect, local.at().x(), local.at().z(), pitch(event, effect)));
      Mix mix = Mixes.of(match, event);
      season(cues.of(mix.top()), local, TOP_PITCH);
      season(cues.of(mix.bottom()), local, 1);
    }
  }

  /** A pad rings higher as it fills. A chime stays in key, and anything else varies a little. */
  private double pitch(Event event, Cue effect) {
    if (event instanceof Event.Stacked stacked) {
      return 1 + stacked.slot() / 16.0;
    }
    boolean chime = effect.sound.voices().size() > 2;
    return chime ? 1 : wobble();
  }

  /** Lays an ingredient's sound over an event's own. */
  private void season(@Nullable Cue cue, Event.Local event, double pitch) {
    boolean shot = event instanceof Event.Fired;
    if (cue != null && (!shot || match.ticks - playedTick[cue.ordinal()] >= SEASONING_GAP_TICKS)) {
      place(cue, event.at().x(), event.at().z(), pitch, shot ? SEASONING_VOLUME : 1);
    }
  }

  private double place(Cue cue, double x, double z, double pitch) {
    return place(cue, x, z, pitch, 1);
  }

  /** Returns how close the place is, from 0 to 1. */
  private double place(Cue cue, double x, double z, double pitch, double volume) {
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
    play(cue, volume * closeness * closeness, Numbers.clamp(side / STAGE_WIDTH, -1, 1), pitch);
    return closeness;
  }

  private void play(Cue cue, double volume, double pan, double pitch) {
    boolean justPlayed = match.ticks - playedTick[cue.ordinal()] < LEAST_GAP_TICKS;
    if (volume > (justPlayed ? 2 * playedVolume[cue.ordinal()] : 0)) {
      playedTick[cue.ordinal()] = match.ticks;
      playedVolume[cue.ordinal()] = volume;
      speaker.play(cue.sound, volume, pan, pitch);
    }
  }

  private double wobble() {
    return 0.94 + variety.below(13) / 100.0;
  }
}
