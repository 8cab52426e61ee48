package flatshade.e2e.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** One channel of sound at {@link Studio#RATE}, and its measures. */
final class Recording {
  private static final int WINDOW = 2048;
  private static final double BRIGHT_HERTZ = 2000;

  private final float[] samples;

  Recording(float[] samples) {
    this.samples = samples;
  }

  Recording between(double fromSeconds, double toSeconds) {
    return new Recording(
        Arrays.copyOfRange(
            samples, (int) (fromSeconds * Studio.RATE), (int) (toSeconds * Studio.RATE)));
  }

  private DoubleStream levels() {
    return IntStream.range(0, samples.length).mapToDouble(i -> Math.abs(samples[i]));
  }

  /** Root mean square, in decibels from full scale. */
  double loudness() {
    return 10 * Math.log10(levels().map(level -> level * level).average().orElseThrow());
  }

  String describe() {
    double[] power = spectrum();
    double all = 0;
    double bright = 0;
    double moment = 0;
    for (int bin = 0; bin < power.length; bin++) {
      double hertz = (double) bin * Studio.RATE / WINDOW;
      all += power[bin];
      bright += hertz > BRIGHT_HERTZ ? power[bin] : 0;
      moment += hertz * power[bin];
    }
    return "%.1f dB, peak %.1f dB, %d clipped, %.1f%% above 2 kHz, centroid %.0f Hz"
        .formatted(
            loudness(),
            20 * Math.log10(levels().max().orElseThrow()),
            levels().filter(level -> level >= 1).count(),
            100 * bright / all,
            moment / all);
  }

  /** The power at each frequency, summed over Hann windows that overlap by half. */
  private double[] spectrum() {
    double[] power = new double[WINDOW / 2];
    double[] real = new double[WINDOW];
    double[] imaginary = new double[WINDOW];
    double[] cosines =
        IntStream.range(0, WINDOW).mapToDouble(i -> Math.cos(2 * Math.PI * i / WINDOW)).toArray();
    for (int start = 0; start + WINDOW <= samples.length; start += WINDOW / 2) {
      Arrays.fill(imaginary, 0);
      for (int i = 0; i < WINDOW; i++) {
        real[Integer.reverse(i) >>> Integer.numberOfLeadingZeros(WINDOW - 1)] =
            samples[start + i] * (1 - cosines[i]);
      }
      transform(real, imaginary, cosines);
      for (int bin = 0; bin < power.length; bin++) {
        power[bin] += real[bin] * real[bin] + imaginary[bin] * imaginary[bin];
      }
    }
    return power;
  }

  /** A fast Fourier transform, of values that are in bit-reversed order. */
  private static void transform(double[] real, double[] imaginary, double[] cosines) {
    for (int half = 1; half < WINDOW; half *= 2) {
      for (int low = 0; low < WINDOW; low++) {
        if ((low & half) == 0) {
          int turn = low % half * (WINDOW / 2 / half);
          double cos = cosines[turn];
          double sin = cosines[turn + WINDOW / 4];
          double re = real[low + half] * cos - imaginary[low + half] * sin;
          double im = real[low + half] * sin + imaginary[low + half] * cos;
          real[low + half] = real[low] - re;
          imaginary[low + half] = imaginary[low] - im;
          real[low] += re;
          imaginary[low] += im;
        }
      }
    }
  }

  /** Writes {@code target/sound/NAME.wav}. */
  Recording save(String name) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
    for (float sample : samples) {
      bytes.putShort((short) (Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
    }
    AudioFormat format = new AudioFormat(Studio.RATE, 16, 1, true, true);
    try (var sound =
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, samples.length)) {
      AudioSystem.write(
          sound,
          AudioFileFormat.Type.WAVE,
          Files.createDirectories(Path.of("target/sound")).resolve(name + ".wav").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }
}
