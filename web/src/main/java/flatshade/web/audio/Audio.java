package flatshade.web.audio;

import flatshade.engine.math.Numbers;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.scene.sound.Voice;
import flatshade.web.dom.Stage;
import flatshade.web.storage.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The page's speaker. It is silent until the visitor's first gesture, and drops what it cannot play
 * at once, so that nothing piles up to be heard later.
 */
public final class Audio implements Speaker {
  private static final int MOST_VOICES = 160;

  /** Music is scheduled this far ahead, so that a slow frame leaves no gap. */
  private static final double LOOKAHEAD_SECONDS = 0.6;

  /** A sound starts a moment from now, since one that starts in the past clicks. */
  private static final double LEAD_SECONDS = 0.01;

  private static final int FIRST_FRAMES = 2;
  private static final double QUIETEST = 0.002;
  private static final double LOWEST_HERTZ = 10;
  private static final double HIGHEST_HERTZ = 16_000;

  private final Settings settings;
  private @Nullable Synth synth;
  private @Nullable Tune tune;
  private int step;
  private int layer;
  private double haste = 1;
  private double stepTime;
  private double effectsVolume = -1;
  private double musicVolume = -1;
  private int frames;
  private boolean wanted;

  public Audio(Stage stage, Settings settings) {
    this.settings = settings;
    // Safari suspends a context after a tab switch, and resumes it only inside a gesture.
    for (String gesture : List.of("keydown", "mousedown", "pointerup")) {
      stage.listen(stage.getRoot(), gesture, event -> unlock());
    }
  }

  /** Starts or resumes sound, if the browser allows that now. */
  public void unlock() {
    // Opening the device blocks for longer than anything else, so it waits for the first picture.
    wanted = frames < FIRST_FRAMES;
    if (synth == null && !wanted) {
      synth = Synth.create();
    }
    if (synth != null && !synth.isRunning()) {
      synth.ask("resume");
    }
  }

  @Override
  public void play(Sound sound, double volume, double pan, double pitch) {
    if (synth != null && settings.effectsVolume.on() && synth.isRunning()) {
      start(synth, Synth.EFFECTS, sound, synth.time() + LEAD_SECONDS, volume, pan, pitch);
    }
  }

  @Override
  public void speak(Sound sound, double pan) {
    if (synth != null && settings.voicesShare() > 0 && synth.isRunning()) {
      synth.setVolume(Synth.SPEECH, settings.voicesShare());
      start(synth, Synth.SPEECH, sound, synth.time() + LEAD_SECONDS, 1, pan, 1);
    }
  }

  @Override
  public void arrange(int newLayer, double newHaste) {
    layer = newLayer;
    haste = newHaste;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Tunes are constants, and this is called on every frame.
  public void music(@Nullable Tune next) {
    if (next != tune) {
      tune = next;
      step = 0;
    }
  }

  /** Follows the volume settings and schedules the next notes. */
  public void update(boolean paused) {
    frames = Math.min(frames + 1, FIRST_FRAMES);
    if (wanted) {
      unlock();
    }
    if (synth == null || !synth.isRunning()) {
      return;
    }
    double music = paused ? 0 : settings.musicVolume.share();
    if (music != musicVolume || settings.effectsVolume.share() != effectsVolume) {
      musicVolume = music;
      effectsVolume = settings.effectsVolume.share();
      synth.setVolume(Synth.EFFECTS, effectsVolume);
      synth.setVolume(Synth.MUSIC, musicVolume);
    }
    if (tune == null || music == 0) {
      return;
    }
    double now = synth.time();
    stepTime = Math.max(stepTime, now + LEAD_SECONDS);
    for (; stepTime < now + LOOKAHEAD_SECONDS; stepTime += 1 / (haste * tune.stepsPerSecond())) {
      for (int i = 0; i < tune.tracks().size(); i++) {
        Tune.Track track = tune.tracks().get(i);
        if (track.layer() <= layer && track.pitch(step) > 0) {
          start(synth, Synth.MUSIC, track.instrument(), stepTime, 1, 0, track.pitch(step));
        }
      }
      step++;
    }
  }

  public void suspend() {
    if (synth != null) {
      synth.ask("suspend");
    }
  }

  public void close() {
    if (synth != null) {
      synth.ask("close");
    }
  }

  private static void start(
      Synth synth, int bus, Sound sound, double time, double volume, double pan, double pitch) {
    for (int i = 0; i < sound.voices().size() && synth.getSounding() < MOST_VOICES; i++) {
      Voice voice = sound.voices().get(i);
      double start = time + voice.delay();
      if (voice.volume() * volume > QUIETEST) {
        synth.voice(
            bus,
            voice.wave().ordinal(),
            audible(voice.fromHertz() * pitch),
            audible(voice.toHertz() * pitch),
            voice.cutoffHertz(),
            start,
            Math.min(voice.attack(), voice.seconds() / 2),
            start + voice.seconds(),
            voice.volume() * volume,
            Numbers.clamp(pan, -1, 1));
      }
    }
  }

  private static double audible(double hertz) {
    return Numbers.clamp(hertz, LOWEST_HERTZ, HIGHEST_HERTZ);
  }
}
