package flatshade.stackmates.present.sound;

import flatshade.engine.BadInput;
import flatshade.engine.resources.Bundled;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.scene.sound.Voice;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.content.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a theme's tune from its text, which docs/sound.md describes. */
public final class Score {
  private static final List<String> NOTES =
      List.of("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B");
  private static final int OCTAVE = 12;

  /** A tune stays one object, so that it plays on from one match into the next. */
  private static final Map<String, Tune> READ = new HashMap<>();

  private final int bar;
  private final List<Row> form = new ArrayList<>();

  private Score(List<Row> rows) {
    bar = only(rows, "bar").whole(0, 2, 32);
    Row order = only(rows, "form");
    for (String name : order.values()) {
      Row section = naming(Row.all(rows, "section"), name);
      if (section == null) {
        throw order.fault("there is no section " + name);
      }
      form.add(section);
    }
  }

  /** Where the tune of a bundled theme is. */
  public static String file(String theme) {
    return "/flatshade/stackmates/sounds/" + theme + ".world";
  }

  /** The tune in a bundled file, which a page must have fetched. */
  public static Tune bundled(String file) {
    return READ.computeIfAbsent(file, path -> read(Bundled.text(path)));
  }

  static Tune read(String text) {
    List<Row> rows = WorldText.parse("tune", text).rows();
    Score score = new Score(rows);
    List<Tune.Track> tracks = new ArrayList<>();
    for (int start = 0, end = 1; start < rows.size(); start = end++) {
      while (end < rows.size() && !rows.get(end).keyword().equals("track")) {
        end++;
      }
      if (rows.get(start).keyword().equals("track")) {
        tracks.add(score.track(rows.subList(start, end)));
      }
    }
    return new Tune(only(rows, "tempo").number(0), tracks);
  }

  private Tune.Track track(List<Row> rows) {
    List<Voice> voices = new ArrayList<>();
    for (Row tone : Row.all(rows, "tone")) {
      voices.add(
          new Voice(
              Ids.read(tone, 0, List.of(Voice.Wave.values())),
              tone.number(1),
              tone.number(2),
              tone.number(3) / 1000,
              tone.number(4) / 100,
              tone.option("after", 0, 2000, 0) / 1000.0,
              tone.option("swell", 1, 2000, 4) / 1000.0,
              tone.option("cutoff", 0, 16_000, 0)));
    }
    StringBuilder notes = new StringBuilder();
    for (Row section : form) {
      Row tune = naming(Row.all(rows, "notes"), section.text(0));
      Row figure = naming(Row.all(rows, "figure"), section.text(0));
      int bars = section.values().size() - 1;
      if (tune != null) {
        notes.append(fill(tune, tune.text(1), bars * bar));
      } else if (figure != null) {
        for (int i = 1; i <= bars; i++) {
          notes.append(fill(figure, follow(figure, section, i), bar));
        }
      } else {
        notes.append(".".repeat(bars * bar));
      }
    }
    return new Tune.Track(
        new Sound(voices), notes.toString(), rows.get(0).option("layer", 0, Heat.HIGHEST, 0));
  }

  /** Repeats some notes until they last so many steps. */
  private static String fill(Row row, String notes, int steps) {
    int length = new Tune.Track(Sound.of(), notes).length();
    if (length == 0 || steps % length != 0) {
      throw row.fault(length + " steps do not go into " + steps);
    }
    return notes.repeat(steps / length);
  }

  /** A figure's 1, 3, 5 and 8 as the notes of the chord of one bar. */
  private static String follow(Row figure, Row section, int index) {
    String chord = Ids.of(section.text(index));
    boolean minor = chord.endsWith("m");
    int root = Ids.all(NOTES).indexOf(minor ? chord.substring(0, chord.length() - 1) : chord);
    if (root < 0) {
      throw section.fault("there is no chord " + chord);
    }
    int[] intervals = {0, minor ? 3 : 4, 7, OCTAVE};
    StringBuilder notes = new StringBuilder();
    for (char step : figure.text(2).toCharArray()) {
      int degree = "1358".indexOf(step);
      if (degree < 0) {
        notes.append(step);
      } else {
        int note = root + intervals[degree];
        notes.append(NOTES.get(note % OCTAVE)).append(figure.whole(1, 1, 7) + note / OCTAVE);
      }
    }
    return notes.toString();
  }

  /** The first row whose first value has a section's letter. */
  private static @Nullable Row naming(List<Row> rows, String letter) {
    for (Row row : rows) {
      if (row.text(0).contains(letter)) {
        return row;
      }
    }
    return null;
  }

  private static Row only(List<Row> rows, String keyword) {
    Row row = Row.first(rows, keyword);
    if (row == null) {
      throw new BadInput("a tune needs a row '" + keyword + "'");
    }
    return row;
  }
}
