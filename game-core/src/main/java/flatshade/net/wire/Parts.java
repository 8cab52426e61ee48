package flatshade.net.wire;

import flatshade.engine.play.Setup;
import flatshade.net.Limits;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.net.Plan;
import flatshade.net.Profile;
import flatshade.net.Signal;
import java.util.ArrayList;
import java.util.List;

/** The values that several messages carry. */
final class Parts {
  /** Of a version, a secret, a hash, an id or a runtime's name. */
  static final int WORD_BYTES = 64;

  private static final int MOST_BYTES_A_CHARACTER = 4;

  private Parts() {}

  static Writer write(Writer out, Profile profile) {
    return out.text(profile.name()).text(profile.look());
  }

  static Profile profile(Reader in) {
    return new Profile(
        in.text(Profile.LONGEST_NAME * MOST_BYTES_A_CHARACTER),
        in.text(Profile.LONGEST_LOOK * MOST_BYTES_A_CHARACTER));
  }

  /** All but its world. */
  static Writer write(Writer out, Plan plan) {
    byte[] setup = encode(plan.setup());
    return out.count(setup.length).rest(setup).count(plan.teams()).counts(plan.places());
  }

  static byte[] encode(Setup setup) {
    Writer out = new Writer();
    for (String name : setup.names()) {
      out.text(name).text(setup.text(name, ""));
    }
    return out.done();
  }

  static Plan plan(Reader in) {
    Setup setup = Setup.EMPTY;
    for (Reader pairs = in.part(in.count(Limits.SETUP_BYTES)); pairs.hasMore(); ) {
      setup = setup.with(pairs.text(Limits.SETUP_BYTES), pairs.text(Limits.SETUP_BYTES));
    }
    // Bytes that are not UTF-8 grow as they are read, and must still fit when they are passed on.
    if (encode(setup).length > Limits.SETUP_BYTES) {
      throw new Malformed("a setup too long");
    }
    int teams = in.count(1, Limits.TEAMS);
    return new Plan(setup, teams, in.counts(teams), "");
  }

  /** Printable ASCII, so that it is as long when it is passed on. */
  static String word(Reader in) {
    String word = in.text(WORD_BYTES);
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) < ' ' || word.charAt(i) > '~') {
        throw new Malformed("a word that is not plain");
      }
    }
    return word;
  }

  static Writer write(Writer out, Signal signal) {
    return out.count(signal.person()).count(signal.kind()).signed(signal.x()).signed(signal.z());
  }

  static Signal signal(Reader in) {
    return new Signal(in.count(), in.count(Signal.KINDS - 1), in.signed(), in.signed());
  }

  static Writer write(Writer out, Lobby lobby) {
    out.count(lobby.people().size());
    for (Person person : lobby.people()) {
      write(out.count(person.id()), person.profile()).flag(person.host()).flag(person.ready());
      out.counts(person.teams()).counts(person.seats()).count(person.presence().ordinal());
      out.count(person.pingMillis()).count(person.wins());
    }
    write(out, lobby.plan()).count(lobby.round());
    return out.flag(lobby.playing()).flag(lobby.locked()).count(lobby.played());
  }

  static Lobby lobby(Reader in) {
    List<Person> people = new ArrayList<>();
    for (int left = in.count(Limits.PEOPLE); left > 0; left--) {
      people.add(
          new Person(
              in.count(),
              profile(in),
              in.flag(),
              in.flag(),
              in.counts(Limits.TEAMS),
              in.counts(Limits.SEATS),
              oneOf(in, Person.Presence.values()),
              in.count(),
              in.count()));
    }
    return new Lobby(people, plan(in), in.count(), in.flag(), in.flag(), in.count());
  }

  static <T> T oneOf(Reader in, T[] choices) {
    return choices[in.count(choices.length - 1)];
  }
}
