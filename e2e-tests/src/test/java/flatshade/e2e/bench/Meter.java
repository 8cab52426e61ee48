package flatshade.e2e.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.function.Consumer;

/** Watches a page from outside: its draw calls, its time in animation frames, and its heap. */
final class Meter {
  /**
   * With {@code hertz} set, each frame is told that the same time has passed, and draws are counted
   * but not carried out, so that it does the work that it would on a real GPU without waiting for
   * this one.
   */
  private static final String SCRIPT =
      """
      const meter = (window.meter = { draws: 0, millis: [], firstDraw: 0, hertz: 0 });
      const gl = WebGL2RenderingContext.prototype;
      for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
        const draw = gl[name];
        gl[name] = function (a, b, c, d, e) {
          meter.draws++;
          meter.firstDraw ||= performance.now();
          if (!meter.hertz) draw.call(this, a, b, c, d, e);
        };
      }
      const clear = gl.clear;
      gl.clear = function (mask) {
        if (!meter.hertz) clear.call(this, mask);
      };
      const request = requestAnimationFrame.bind(window);
      let real = -1;
      let told = 0;
      window.requestAnimationFrame = (callback) => request((time) => {
        if (time !== real) {
          told = meter.hertz ? told + 1000 / meter.hertz : time;
          meter.millis.push(0);
        }
        real = time;
        const start = performance.now();
        callback(told);
        meter.millis[meter.millis.length - 1] += performance.now() - start;
      });
      """;

  record Frames(List<Double> millis, double drawsEach, double perSecond) {}

  private final Page page;
  private final CDPSession devTools;

  /** Attach it before the page is opened. */
  Meter(Page page) {
    this.page = page;
    page.addInitScript("(() => {" + SCRIPT + "})()");
    devTools = page.context().newCDPSession(page);
  }

  double firstDrawMillis() {
    page.waitForFunction(
        "meter.firstDraw", null, new Page.WaitForFunctionOptions().setPollingInterval(250));
    return number("meter.firstDraw");
  }

  double number(String expression) {
    return ((Number) page.evaluate(expression)).doubleValue();
  }

  void pretendHertz(double hertz) {
    page.evaluate("hertz => { meter.hertz = hertz; }", hertz);
  }

  Frames watch(int frames) {
    double start = number("(meter.draws = 0, meter.millis = [], performance.now())");
    page.waitForFunction(
        "n => meter.millis.length >= n",
        frames,
        new Page.WaitForFunctionOptions().setPollingInterval(250).setTimeout(600_000));
    List<Double> all =
        ((List<?>) page.evaluate("[performance.now(), meter.draws, ...meter.millis]"))
            .stream().map(value -> ((Number) value).doubleValue()).toList();
    List<Double> millis = all.subList(2, all.size());
    return new Frames(
        millis, all.get(1) / millis.size(), millis.size() * 1000 / (all.get(0) - start));
  }

  /** What a full collection leaves. The browser's own objects are left out. */
  Heap heap() {
    page.evaluate("() => { meter.millis = []; }");
    StringBuilder text = new StringBuilder();
    Consumer<JsonObject> collect = event -> text.append(event.get("chunk").getAsString());
    devTools.on("HeapProfiler.addHeapSnapshotChunk", collect);
    devTools.send("HeapProfiler.collectGarbage");
    devTools.send("HeapProfiler.takeHeapSnapshot");
    devTools.off("HeapProfiler.addHeapSnapshotChunk", collect);
    return Heap.of(text.toString());
  }

  /** Everything allocated in each of so many frames, collected or not. */
  double garbageKilobytes(int frames) {
    JsonObject options = new JsonObject();
    options.addProperty("samplingInterval", 1024);
    options.addProperty("includeObjectsCollectedByMinorGC", true);
    options.addProperty("includeObjectsCollectedByMajorGC", true);
    devTools.send("HeapProfiler.startSampling", options);
    int counted = watch(frames).millis().size();
    JsonObject profile = devTools.send("HeapProfiler.stopSampling").getAsJsonObject("profile");
    return bytesUnder(profile.getAsJsonObject("head"), false) / counted / 1000;
  }

  /** Counts only what the site's own scripts allocate, not the tool that is watching them. */
  private static double bytesUnder(JsonObject node, boolean calledBySite) {
    String url = node.getAsJsonObject("callFrame").get("url").getAsString();
    boolean site = calledBySite || url.startsWith("http") || url.startsWith("wasm");
    double bytes = site ? node.get("selfSize").getAsDouble() : 0;
    for (JsonElement child : node.getAsJsonArray("children")) {
      bytes += bytesUnder(child.getAsJsonObject(), site);
    }
    return bytes;
  }
}
