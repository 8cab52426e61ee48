package flatshade.net.wire;

import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.Profile;
import flatshade.net.Signal;
import flatshade.net.Version;
import flatshade.net.Visitor;
import java.util.ArrayList;
import java.util.List;

/** A message from a page to its room. Its first byte says which. */
public interface Up {
  /** Raised with any change to a message. A hello begins with it in every version. */
  int PROTOCOL = 1;

  byte[] encode();

  /** How long a message of this one's kind may be. */
  static int mostBytes(byte[] message) {
    return WorldPart.is(message) ? Limits.WORLD_PART_BYTES : Limits.MESSAGE_BYTES;
  }

  /**
   * Reads a message.
   *
   * @throws Malformed if it is none
   */
  static Up decode(byte[] message) {
    Reader in = new Reader(message);
    return in.whole(
        switch (in.octet()) {
          case Hello.KIND -> Hello.read(in);
          case WorldPart.KIND -> WorldPart.read(in);
          case Input.KIND -> Input.read(in);
          case Checks.KIND -> Checks.read(in);
          case Ended.KIND -> new Ended(in.count(), in.count(), in.count());
          case Ask.KIND -> new Ask(Parts.oneOf(in, Verb.values()), in.count());
          case Introduce.KIND -> new Introduce(Parts.profile(in));
          case Sit.KIND -> new Sit(in.counts(Limits.TEAMS));
          case Sign.KIND -> new Sign(Parts.signal(in));
          case Propose.KIND -> new Propose(Parts.plan(in), in.signed());
          default -> throw new Malformed("an unknown kind of message");
        });
  }

  /**
   * The first message.
   *
   * @param round the round whose log the page has from an earlier link, or 0
   * @param received how many bytes of that log
   */
  record Hello(Visitor visitor, Attempt attempt, boolean hidden, int round, int received)
      implements Up {
    static final int KIND = 0;

    static Up read(Reader in) {
      int protocol = in.count();
      if (protocol != PROTOCOL) {
        in.rest();
        return new Foreign(protocol);
      }
      Version version = new Version(Parts.word(in), Parts.word(in));
      Visitor visitor =
          new Visitor(
              version, Parts.word(in), Parts.word(in), Parts.profile(in), in.count(Limits.SEATS));
      if (visitor.secret().length() < Visitor.SHORTEST_SECRET) {
        throw new Malformed("a secret too short");
      }
      return new Hello(
          visitor, new Attempt(in.signed(), in.count()), in.flag(), in.count(), in.count());
    }

    @Override
    public byte[] encode() {
      Writer out = new Writer().octet(KIND).count(PROTOCOL);
      out.text(visitor.version().rules()).text(visitor.version().build());
      out.text(visitor.runtime()).text(visitor.secret());
      Parts.write(out, visitor.profile()).count(visitor.seats());
      out.signed(attempt.page()).count(attempt.number());
      return out.flag(hidden).count(round).count(received).done();
    }
  }

  /**
   * Which of a person's hellos this is, since one that was held up may come after a later one.
   *
   * @param page tells one load of the page from another
   * @param number counts that page's hellos
   */
  record Attempt(int page, int number) {}

  /** A hello in another protocol, of which only the number can be read. */
  record Foreign(int protocol) implements Up {
    @Override
    public byte[] encode() {
      return new Writer().octet(Hello.KIND).count(protocol).done();
    }
  }

  /**
   * Commands, or with no rows a sign of life.
   *
   * @param stamp from 1 to 255; the room says when it arrived
   * @param received how many bytes of the log the page has, or 0 if that is not worth saying
   * @param first the tick that the first row is meant for; only its low 16 bits travel
   */
  record Input(int round, int stamp, int received, int first, List<Row> rows) implements Up {
    /** So many rows fit in a message whatever they hold. */
    public static final int MOST_ROWS = 15;

    static final int KIND = 2;

    static Input read(Reader in) {
      int round = in.count();
      int stamp = in.octet();
      int received = in.count();
      int first = in.octet() << 8 | in.octet();
      List<Row> rows = new ArrayList<>();
      for (Row row = Row.IDLE; in.hasMore() && rows.size() < MOST_ROWS; ) {
        row = row.next(in);
        rows.add(row);
      }
      return new Input(round, stamp, received, first, rows);
    }

    /** The whole of {@link #first}, given a tick within nine minutes of it. */
    public int firstNear(int tick) {
      return tick + (short) (first - tick);
    }

    @Override
    public byte[] encode() {
      Writer out = new Writer().octet(KIND).count(round).octet(stamp).count(received);
      out.octet(first >> 8).octet(first);
      Row before = Row.IDLE;
      for (Row row : rows) {
        row.write(out, before);
        before = row;
      }
      return out.done();
    }
  }

  /** Hashes of the confirmed game, at consecutive checks from a tick on. */
  record Checks(int round, int first, List<String> hashes) implements Up {
    public static final int MOST = 20;

    static final int KIND = 3;

    static Checks read(Reader in) {
      Checks checks = new Checks(in.count(), in.count(Limits.ROUND_TICKS), new ArrayList<>());
      while (in.hasMore() && checks.hashes.size() < MOST) {
        checks.hashes.add(Parts.word(in));
      }
      return checks;
    }

    @Override
    public byte[] encode() {
      Writer out = new Writer().octet(KIND).count(round).count(first);
      for (String hash : hashes) {
        out.text(hash);
      }
      return out.done();
    }
  }

  /**
   * The confirmed game is over.
   *
   * @param winners a bit for each team that won
   */
  record Ended(int round, int tick, int winners) implements Up {
    static final int KIND = 4;

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).count(round).count(tick).count(winners).done();
    }
  }

  /** What an {@link Ask} asks, and what its value is. */
  enum Verb {
    /** The number of the ping that it answers. */
    PONG,
    /** 1 or 0. */
    READY,
    /** 1 or 0. */
    HIDE,
    LEAVE,
    /** The round whose game the page has started afresh, as it was told to. */
    REBUILT,
    /** Seconds to count down. */
    START,
    STOP,
    /** 1 or 0. */
    LOCK,
    /** A person's id. */
    REMOVE
  }

  /** A request that is no more than a number. */
  record Ask(Verb verb, int value) implements Up {
    static final int KIND = 5;

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).count(verb.ordinal()).count(value).done();
    }
  }

  /** A new name or look. */
  record Introduce(Profile profile) implements Up {
    static final int KIND = 6;

    @Override
    public byte[] encode() {
      return Parts.write(new Writer().octet(KIND), profile).done();
    }
  }

  /** The team for each seat that the page wants, in place of those it has. */
  record Sit(List<Integer> teams) implements Up {
    static final int KIND = 7;

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).counts(teams).done();
    }
  }

  /** A signal for everyone. */
  record Sign(Signal signal) implements Up {
    static final int KIND = 8;

    @Override
    public byte[] encode() {
      return Parts.write(new Writer().octet(KIND), signal).done();
    }
  }

  /** The host's plan. Its world went ahead, in parts. */
  record Propose(Plan plan, int worldHash) implements Up {
    static final int KIND = 9;

    public boolean fits() {
      return Parts.encode(plan.setup()).length <= Limits.SETUP_BYTES;
    }

    @Override
    public byte[] encode() {
      return Parts.write(new Writer().octet(KIND), plan).signed(worldHash).done();
    }
  }
}
