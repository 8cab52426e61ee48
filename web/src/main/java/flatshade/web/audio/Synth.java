package flatshade.web.audio;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The Web Audio graph: three volume buses into a limiter, and short-lived nodes for each voice. */
@JSClass(transparent = true)
abstract class Synth implements JSObject {
  static final int EFFECTS = 0;
  static final int MUSIC = 1;
  static final int SPEECH = 2;

  /** Null where the browser has no Web Audio. */
  @JSBody(
      script =
          """
      if (typeof AudioContext === 'undefined') return null;
      var context = new AudioContext();
      var limiter = context.createDynamicsCompressor();
      limiter.connect(context.destination);
      var buses = [context.createGain(), context.createGain(), context.createGain()];
      for (var bus = 0; bus < buses.length; bus++) buses[bus].connect(limiter);
      var noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      var samples = noise.getChannelData(0);
      for (var i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
      return {context: context, buses: buses, noise: noise, sounding: 0};""")
  static native @Nullable Synth create();

  /** How many voices have been started and have not ended. */
  @JSProperty
  abstract int getSounding();

  @JSBody(script = "return this.context.state === 'running';")
  native boolean isRunning();

  /** The context's clock, in seconds. */
  @JSBody(script = "return this.context.currentTime;")
  native double time();

  /** Calls the context's {@code resume}, {@code suspend} or {@code close}. */
  @JSBody(params = "verb", script = "this.context[verb]().then(null, function() {});")
  native void ask(String verb);

  @JSBody(
      params = {"bus", "volume"},
      script = "this.buses[bus].gain.value = volume;")
  native void setVolume(int bus, double volume);

  /**
   * The wave is a {@code Voice.Wave}'s ordinal. One in the middle needs no panner, only a panner's
   * loss of volume.
   */
  @JSBody(
      params = {"bus", "wave", "from", "to", "cutoff", "start", "attack", "end", "volume", "pan"},
      script =
          """
      var synth = this, context = synth.context, noisy = wave > 3;
      var source = noisy ? context.createBufferSource() : context.createOscillator();
      var gain = context.createGain(), last = source, out = gain;
      if (noisy || cutoff > 0) {
        last = source.connect(context.createBiquadFilter());
        last.type = wave === 5 ? 'bandpass' : 'lowpass';
        last.frequency.value = cutoff;
      }
      if (noisy) {
        source.buffer = synth.noise;
        source.loop = true;
      } else {
        source.type = ['sine', 'triangle', 'square', 'sawtooth'][wave];
      }
      (noisy ? last : source).frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
      if (pan) {
        out = gain.connect(context.createStereoPanner());
        out.pan.value = pan;
      } else {
        volume *= Math.SQRT1_2;
      }
      gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack)
          .exponentialRampToValueAtTime(volume / 200, end);
      last.connect(gain);
      out.connect(synth.buses[bus]);
      source.onended = function() { out.disconnect(); synth.sounding--; };
      synth.sounding++;
      source.start(start);
      source.stop(end);""")
  native void voice(
      int bus,
      int wave,
      double from,
      double to,
      double cutoff,
      double start,
      double attack,
      double end,
      double volume,
      double pan);
}
