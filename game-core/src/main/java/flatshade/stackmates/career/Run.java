package flatshade.stackmates.career;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import flatshade.engine.text.Split;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Packs;
import flatshade.stackmates.content.Perk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Five short matches up the ladder, with a perk to choose after each. The seed settles the arenas
 * and the perks on offer, so leaving and coming back changes nothing.
 */
public record Run(int seed, int wins, List<String> perks) {
  public static final int MATCHES = 5;

  private static final String VERSION = "1";
  private static final int CHOICES = 3;
  private static final int SECONDS = 120;
  private static final int START_SIZE = 3;

  public static Run begin(int seed) {
    return new Run(seed & Integer.MAX_VALUE, 0, List.of());
  }

  /** Reads {@code 1,SEED,WINS,PERK...}; null if it is anything else. */
  public static @Nullable Run read(String stored) {
    List<String> parts = Split.fields(stored);
    if (parts.size() < 3 || !parts.get(0).equals(VERSION)) {
      return null;
    }
    double seed = Numbers.parse(parts.get(1));
    double wins = Numbers.parse(parts.get(2));
    return seed >= 0 && seed <= Integer.MAX_VALUE && wins >= 0 && wins < MATCHES
        ? new Run((int) seed, (int) wins, new ArrayList<>(parts.subList(3, parts.size())))
        : null;
  }

  public String write() {
    List<String> parts =
        new ArrayList<>(List.of(VERSION, Integer.toString(seed), Integer.toString(wins)));
    parts.addAll(perks);
    return String.join(",", parts);
  }

  public boolean isComplete() {
    return wins == MATCHES;
  }

  public Run won() {
    return new Run(seed, wins + 1, perks);
  }

  public Run taking(Perk perk) {
    List<String> more = new ArrayList<>(perks);
    more.add(perk.id());
    return new Run(seed, wins, more);
  }

  public List<Perk> held() {
    return perksNamed(perks);
  }

  /** Any that this version does not have is left out. */
  public static List<Perk> perksNamed(List<String> ids) {
    List<Perk> named = everyPerk();
    named.removeIf(perk -> !ids.contains(perk.id()));
    return named;
  }

  /** The perks to choose among before the next match; none if one has been chosen. */
  public List<Perk> offered() {
    List<Perk> left = everyPerk();
    left.removeIf(perk -> perks.contains(perk.id()));
    List<Perk> offered = new ArrayList<>();
    Rng rng = new Rng(Rng.mix(seed) - wins);
    while (perks.size() < wins && offered.size() < CHOICES && !left.isEmpty()) {
      offered.add(left.remove(rng.below(left.size())));
    }
    return offered;
  }

  /** Its matches in order, each with the perks held now. */
  public List<Setup> matches() {
    Setup common =
        Setup.EMPTY
            .with("perks", String.join(",", Ids.all(held())))
            .with("seconds", SECONDS)
            .with("start-size", START_SIZE)
            .with("run", write());
    List<Setup> matches = new ArrayList<>();
    for (Row rung : Row.all(CareerRows.read(), "rung")) {
      Rng rng = new Rng(Rng.mix(seed) + matches.size());
      List<String> arenas = rung.values().subList(1, rung.values().size());
      matches.add(
          common
              .with("teams", "you," + rung.text(0))
              .with("arena", rng.pick(arenas))
              .with("seed", rng.nextInt()));
    }
    return matches;
  }

  private static List<Perk> everyPerk() {
    Packs.openFor("perks");
    return new ArrayList<>(Content.of(List.of()).perks);
  }
}
