package flatshade.engine.scene.sound;

import java.util.List;

/** Voices that are played together. Keep each sound in a constant. */
public record Sound(List<Voice> voices) {
  public static Sound of(Voice... voices) {
    return new Sound(List.of(voices));
  }
}
