package flatshade.e2e.bench;

import com.google.gson.Gson;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Voice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Renders sounds in Chromium with the page's own synthesiser, on an OfflineAudioContext. */
final class Studio extends BrowserTest implements AutoCloseable {
  static final int RATE = 32_000;
  static final int EFFECTS = 0;
  static final int MUSIC = 1;
  static final int SPEECH = 2;

  /** Voices are started a second ahead, since a graph that held them all would crawl. */
  private static final String RENDER =
      """
      async ([create, voice, names, takes, bus, volume, seconds, rate]) => {
        const context = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
        window.AudioContext = function () { return context; };
        const synth = new Function(create)(), start = new Function(...names, voice), queue = JSON.parse(takes);
        synth.buses[bus].gain.value = volume;
        const schedule = (second) => queue.filter((take) => Math.floor(take[5]) === second).forEach((take) => start.apply(synth, take));
        schedule(0);
        for (let second = 1; second < seconds; second++) context.suspend(second - 0.1).then(() => (schedule(second), context.resume()));
        const samples = (await context.startRendering()).getChannelData(0);
        const reader = new FileReader();
        await new Promise((done) => ((reader.onload = done), reader.readAsDataURL(new Blob([samples]))));
        return reader.result.split(",")[1];
      }""";

  private final Page page = newPage(desktop());
  private final List<double[]> takes = new ArrayList<>();

  /** Adds a sound, in the middle of the stereo field, to the next recording. */
  void add(int bus, Sound sound, double time, double pitch) {
    for (Voice voice : sound.voices()) {
      double start = time + voice.delay();
      takes.add(
          new double[] {
            bus,
            voice.wave().ordinal(),
            voice.fromHertz() * pitch,
            voice.toHertz() * pitch,
            voice.cutoffHertz(),
            start,
            Math.min(voice.attack(), voice.seconds() / 2),
            start + voice.seconds(),
            voice.volume(),
            0
          });
    }
  }

  /** One channel of what has been added, at a setting of the volume. */
  Recording record(int bus, double volume, double seconds) {
    JSBody voice = script("voice");
    String samples =
        (String)
            page.evaluate(
                RENDER,
                List.of(
                    script("create").script(),
                    voice.script(),
                    List.of(voice.params()),
                    new Gson().toJson(takes),
                    bus,
                    volume,
                    seconds,
                    RATE));
    takes.clear();
    FloatBuffer floats =
        ByteBuffer.wrap(Base64.getDecoder().decode(samples))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();
    float[] channel = new float[floats.remaining()];
    floats.get(channel);
    return new Recording(channel);
  }

  private static JSBody script(String method) {
    try {
      return Stream.of(Class.forName("flatshade.web.audio.Synth").getDeclaredMethods())
          .filter(each -> each.getName().equals(method))
          .findFirst()
          .orElseThrow()
          .getAnnotation(JSBody.class);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    page.close();
    site.close();
  }
}
