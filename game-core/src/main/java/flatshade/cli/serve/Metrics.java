package flatshade.cli.serve;

import flatshade.net.Failure;
import flatshade.net.room.Counts;
import flatshade.net.room.Rooms;
import java.math.BigDecimal;

/** The rooms' counts in Prometheus's text format. */
final class Metrics {
  static final String TYPE = "text/plain; version=0.0.4; charset=utf-8";

  private final StringBuilder text = new StringBuilder();
  private String name = "";

  private Metrics() {}

  static String of(Rooms rooms) {
    Counts counts = rooms.counts();
    Runtime runtime = Runtime.getRuntime();
    Metrics out = new Metrics();
    out.gauge("rooms", "Rooms that are open.", rooms.rooms());
    out.gauge("rooms_playing", "Rooms with a match in play.", rooms.playing());
    out.gauge("connections", "Pages that are connected.", rooms.connections());
    out.gauge("draining", "1 if no new rooms are made.", rooms.isDraining() ? 1 : 0);
    out.gauge(
        "heap_bytes", "Heap in use.", (double) (runtime.totalMemory() - runtime.freeMemory()));
    out.counter("rooms_made", "Rooms made.", counts.roomsMade);
    out.counter("matches", "Matches started.", counts.rounds);
    out.counter("desyncs", "Pages whose game was found to differ.", counts.desyncs);
    out.counter("late_commands", "Commands that missed their tick.", counts.lateCommands);
    out.counter("received_messages", "Messages from pages.", counts.messagesIn);
    out.counter("received_bytes", "Their bytes, without headers.", counts.bytesIn);
    out.counter("sent_messages", "Messages to pages.", counts.messagesOut);
    out.counter("sent_bytes", "Their bytes, without headers.", counts.bytesOut);
    out.refusals(counts);
    out.lateness(counts);
    return out.text.toString();
  }

  private void refusals(Counts counts) {
    family("refusals_total", "counter", "Links that the server ended, by reason.");
    for (Failure failure : Failure.values()) {
      if (counts.refusals[failure.ordinal()] > 0) {
        sample("{reason=\"" + failure.id() + "\"}", counts.refusals[failure.ordinal()]);
      }
    }
  }

  private void lateness(Counts counts) {
    family("tick_lateness_seconds", "histogram", "How long after it was due a tick was sent.");
    double ticks = 0;
    for (int i = 0; i < counts.ticksLate.length; i++) {
      boolean bounded = i < Counts.LATE_MILLIS.size();
      ticks += counts.ticksLate[i];
      String bound = bounded ? plain(Counts.LATE_MILLIS.get(i) / 1000.0) : "+Inf";
      sample("_bucket{le=\"" + bound + "\"}", ticks);
    }
    sample("_sum", counts.lateMillis / 1000);
    sample("_count", ticks);
  }

  private void gauge(String family, String help, double value) {
    family(family, "gauge", help);
    sample("", value);
  }

  private void counter(String family, String help, double value) {
    family(family + "_total", "counter", help);
    sample("", value);
  }

  private void family(String family, String type, String help) {
    name = "flatshade_" + family;
    text.append("# HELP %s %s\n# TYPE %s %s\n".formatted(name, help, name, type));
  }

  private void sample(String suffix, double value) {
    text.append(name).append(suffix).append(' ').append(plain(value)).append('\n');
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
