package flatshade.net.wire;

import flatshade.net.Desync;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Lobby;
import flatshade.net.Plan;
import flatshade.net.Round;
import flatshade.net.Signal;

/** A message from a room to a page. Its first byte says which. */
public interface Down {
  byte[] encode();

  /**
   * Reads a message.
   *
   * @throws Malformed if it is none
   */
  static Down decode(byte[] message) {
    Reader in = new Reader(message);
    return in.whole(
        switch (in.octet()) {
          case Refusal.KIND -> Refusal.read(in);
          case WorldPart.KIND -> WorldPart.read(in);
          case Ticks.KIND -> Ticks.read(in);
          case Ping.KIND -> new Ping(in.count());
          case Welcome.KIND -> Welcome.read(in);
          case Roster.KIND -> new Roster(Parts.lobby(in));
          case Begin.KIND -> Begin.read(in);
          case Over.KIND -> new Over(in.count(), in.count(Limits.ROUND_TICKS));
          case Verdict.KIND -> Verdict.read(in);
          case Sign.KIND -> new Sign(Parts.signal(in));
          default -> throw new Malformed("an unknown kind of message");
        });
  }

  /**
   * No. This message is the same in every protocol, so that any page can be told why.
   *
   * @param closing whether the link ends with it
   */
  record Refusal(Failure failure, boolean closing) implements Down {
    static final int KIND = 0;

    static Refusal read(Reader in) {
      String id = Parts.word(in);
      for (Failure failure : Failure.values()) {
        if (failure.id().equals(id)) {
          return new Refusal(failure, in.flag());
        }
      }
      return new Refusal(Failure.PAGE_BEHIND, in.flag());
    }

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).text(failure.id()).flag(closing).done();
    }
  }

  /**
   * A slice of the log, and the room's clock.
   *
   * @param closed how many ticks the room has closed, which the slice may not reach
   * @param heard the tick after the last that this page has sent a command for
   * @param stamp of the page's latest input, or 0
   * @param arrival when that came, in milliseconds after the last tick was due to close
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Ticks(int round, int closed, int heard, int stamp, int arrival, int offset, byte[] slice)
      implements Down {
    static final int KIND = 2;

    static Ticks read(Reader in) {
      int round = in.count();
      int closed = in.count(Limits.ROUND_TICKS);
      return new Ticks(
          round, closed, closed + in.signed(), in.octet(), in.signed(), in.count(), in.rest());
    }

    @Override
    public byte[] encode() {
      Writer out = new Writer().octet(KIND).count(round).count(closed).signed(heard - closed);
      return out.octet(stamp).signed(arrival).count(offset).rest(slice).done();
    }
  }

  /** To be answered at once, with its number. */
  record Ping(int number) implements Down {
    /** Numbers run up to this power of two, and start again. */
    public static final int NUMBERS = 1 << 14;

    static final int KIND = 3;

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).count(number).done();
    }
  }

  /**
   * The answer to a hello.
   *
   * @param site the address at which others reach the site, if the server knows better than a page
   */
  record Welcome(String room, int person, String site) implements Down {
    static final int KIND = 4;

    static Welcome read(Reader in) {
      Welcome welcome = new Welcome(Parts.word(in), in.count(), in.text(Limits.MESSAGE_BYTES));
      String site = welcome.site;
      if (!site.isEmpty() && !site.startsWith("http://") && !site.startsWith("https://")) {
        throw new Malformed("a site that is not on the web");
      }
      return welcome;
    }

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).text(room).count(person).text(site).done();
    }
  }

  /** The lobby, whenever it has changed. */
  record Roster(Lobby lobby) implements Down {
    static final int KIND = 5;

    @Override
    public byte[] encode() {
      return Parts.write(new Writer().octet(KIND), lobby).done();
    }
  }

  /** A round to play. Its world went ahead, in parts, unless this link has had it already. */
  record Begin(Round round, int worldHash) implements Down {
    static final int KIND = 6;

    static Begin read(Reader in) {
      int number = in.count(1, Integer.MAX_VALUE);
      Plan plan = Parts.plan(in);
      Round round =
          new Round(
              number, plan, in.signed(), in.counts(plan.teams()), in.count(1, Limits.TICKS_AHEAD));
      return new Begin(round, in.signed());
    }

    @Override
    public byte[] encode() {
      Writer out = Parts.write(new Writer().octet(KIND).count(round.number()), round.plan());
      out.signed(round.seed()).counts(round.teams()).count(round.checkEvery());
      return out.signed(worldHash).done();
    }
  }

  /** A round has no more ticks than these. */
  record Over(int round, int ticks) implements Down {
    static final int KIND = 7;

    @Override
    public byte[] encode() {
      return new Writer().octet(KIND).count(round).count(ticks).done();
    }
  }

  /**
   * This page's game differs from the others'.
   *
   * @param dismissed whether a bot has its seats; otherwise it is to rebuild from the log
   */
  record Verdict(int round, Desync desync, boolean dismissed) implements Down {
    static final int KIND = 8;

    static Verdict read(Reader in) {
      return new Verdict(
          in.count(),
          new Desync(in.count(), Parts.word(in), Parts.word(in), Parts.word(in), Parts.word(in)),
          in.flag());
    }

    @Override
    public byte[] encode() {
      Writer out = new Writer().octet(KIND).count(round).count(desync.tick());
      out.text(desync.hash()).text(desync.runtime());
      return out.text(desync.otherHash()).text(desync.otherRuntime()).flag(dismissed).done();
    }
  }

  /** Someone's signal. */
  record Sign(Signal signal) implements Down {
    static final int KIND = 9;

    @Override
    public byte[] encode() {
      return Parts.write(new Writer().octet(KIND), signal).done();
    }
  }
}
