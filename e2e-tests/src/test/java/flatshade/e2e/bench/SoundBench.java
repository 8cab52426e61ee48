package flatshade.e2e.bench;

import flatshade.engine.play.Setup;
import flatshade.engine.resources.Bundled;
import flatshade.engine.scene.Quality;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Accent;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.present.sound.Cue;
import flatshade.stackmates.present.sound.Score;
import flatshade.stackmates.present.sound.Soundtrack;
import flatshade.stackmates.present.speech.Chatter;
import flatshade.stackmates.present.speech.Gibberish;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The figures of docs/sound.md, at the volumes that a new player has. */
final class SoundBench {
  private static final double MUSIC_VOLUME = 0.5;
  private static final double VOICES_VOLUME = 0.7;
  private static final String LINE = "Only three screws left over.";

  private SoundBench() {}

  static void run() {
    try (Studio studio = new Studio()) {
      Content.everything().themes.forEach(theme -> tune(studio, theme.id()));
      Content.BUNDLED.classes.forEach(each -> voice(studio, each.id(), each.accent()));
      Content.BUNDLED.rivals.forEach(each -> voice(studio, each.id(), each.accent));
      din(studio);
    }
    List.of("harbour", "gulch", "barnyard").forEach(SoundBench::company);
  }

  /** The whole tune when calm, and then its first section with each further layer. */
  private static void tune(Studio studio, String theme) {
    Tune tune = Score.bundled(Score.file(theme));
    List<Row> rows = WorldText.parse(theme, Bundled.text(Score.file(theme))).rows();
    Map<String, Double> lengths = new HashMap<>();
    double bar = Row.all(rows, "bar").get(0).number(0) / tune.stepsPerSecond();
    Row.all(rows, "section")
        .forEach(row -> lengths.put(row.text(0), (row.values().size() - 1) * bar));
    List<String> form = Row.all(rows, "form").get(0).values();
    double seconds = form.stream().mapToDouble(lengths::get).sum();
    Recording calm = record(studio, tune, 0, seconds).save(theme);
    Bench.print("%s, %.0f s".formatted(theme, seconds), calm.describe());
    double start = 0;
    for (int i = 0; i < form.size(); i++) {
      double end = start + lengths.get(form.get(i));
      if (form.indexOf(form.get(i)) == i) {
        Bench.print("  section " + form.get(i), calm.between(start, end).describe());
      }
      start = end;
    }
    for (int layer = 1; layer <= 2; layer++) {
      Bench.print(
          "  first section, layer " + layer,
          record(studio, tune, layer, lengths.get(form.get(0)))
              .save(theme + "-" + layer)
              .describe());
    }
  }

  private static Recording record(Studio studio, Tune tune, int layer, double seconds) {
    for (int step = 0; step < seconds * tune.stepsPerSecond(); step++) {
      for (Tune.Track track : tune.tracks()) {
        if (track.layer() <= layer && track.pitch(step) > 0) {
          studio.add(
              Studio.MUSIC, track.instrument(), step / tune.stepsPerSecond(), track.pitch(step));
        }
      }
    }
    return studio.record(Studio.MUSIC, MUSIC_VOLUME, seconds);
  }

  private static void voice(Studio studio, String name, Accent accent) {
    // The limiter takes a moment to open.
    double start = 0.5;
    Sound sound = Gibberish.of(LINE, accent);
    double seconds =
        sound.voices().stream()
            .mapToDouble(voice -> voice.delay() + voice.seconds())
            .max()
            .orElseThrow();
    studio.add(Studio.SPEECH, sound, start, 1);
    Recording said =
        studio
            .record(Studio.SPEECH, VOICES_VOLUME, start + seconds)
            .between(start, start + seconds);
    Bench.print("%s, %.1f s".formatted(name, seconds), said.save(name).describe());
  }

  /** The top layer, speech and two blasts a second, with all but the music at full volume. */
  private static void din(Studio studio) {
    for (int second = 1; second < 6; second++) {
      studio.add(Studio.SPEECH, Gibberish.of(LINE, Content.BUNDLED.trooper.accent()), second, 1);
      studio.add(Studio.EFFECTS, Cue.BLAST.sound, second, 1);
      studio.add(Studio.EFFECTS, Cue.BLAST.sound, second + 0.5, 1);
    }
    Bench.print(
        "all at once",
        record(studio, Score.bundled(Score.file("harbour")), 2, 7).save("din").describe());
  }

  /** What is said, and which layer is played, in view of a camera that follows one bot. */
  private static void company(String arena) {
    Ear ear = new Ear();
    int repeats = 0;
    for (int seed = 1; seed <= 3; seed++) {
      Stackmates game =
          Stackmates.start(
              Setup.EMPTY.with("arena", arena).with("teams", "normal,normal").with("seed", seed));
      Match match = game.match();
      MatchView view = new MatchView(match, 1);
      Viewpoint eye = view.viewpoint(0);
      Chatter chatter = new Chatter(match, ear, List.of(eye.camera()));
      Soundtrack soundtrack = new Soundtrack(match, ear, List.of(eye.camera()));
      chatter.learnLines(seed);
      Set<String> said = new HashSet<>();
      while (!game.ended()) {
        game.tick(List.of());
        Team team = match.teams.get(0);
        eye.follow(team.units.isEmpty() ? null : team.units.get(0), team);
        view.advance(1.0 / Match.TICKS_PER_SECOND, 1);
        if (match.ticks == 1) {
          view.scene(eye, 16 / 9f, Quality.LOWEST);
        }
        int before = ear.lines;
        chatter.tick();
        soundtrack.tick();
        repeats += ear.lines > before && !said.add(chatter.words().toString()) ? 1 : 0;
      }
    }
    double ticks = IntStream.of(ear.ticksAtLayer).sum();
    Bench.print(
        arena,
        "%.1f lines a minute, %d of %d heard before in their match; layers %.0f%%, %.0f%%, %.0f%%"
            .formatted(
                ear.lines * 60 * Match.TICKS_PER_SECOND / ticks,
                repeats,
                ear.lines,
                100 * ear.ticksAtLayer[0] / ticks,
                100 * ear.ticksAtLayer[1] / ticks,
                100 * ear.ticksAtLayer[2] / ticks));
  }

  private static final class Ear implements Speaker {
    final int[] ticksAtLayer = new int[3];
    int lines;

    @Override
    public void play(Sound sound, double volume, double pan, double pitch) {}

    @Override
    public void speak(Sound sound, double pan) {
      lines++;
    }

    @Override
    public void arrange(int layer, double haste) {
      ticksAtLayer[layer]++;
    }

    @Override
    public void music(Tune tune) {}
  }
}
