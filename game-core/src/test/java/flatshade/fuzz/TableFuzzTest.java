package flatshade.fuzz;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.resources.BundledFolder;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Each bundled {@code define} row, damaged, in an arena. If it loads, what it defines goes into a
 * fight.
 */
class TableFuzzTest {
  private static final String PHRASES =
      "like stapler|like rivet|like runabout|like gaffer|none|recipe none|recipe heavy|flight arc|flight chain"
          + "|flight returning|flight homing|flight beam|fuse 1 blast 6|stings 1|trip 6|scatter 12|count 12"
          + "|stores 6|mend 400|flies 2|floats 2|gunner stapler|shot self|model crate|icon \"M0 0\"|plan \"or\""
          + "|colour #123|wheels 1 1 0|head 0 0 0|\"attack\"";

  private static final int FIGHT_TICKS = 90;

  private record Definition(String kind, String name, TextDamage damage) {}

  private record Mod(Definition of, String row) {}

  @Test
  void definitions() {
    List<List<Definition>> byKind =
        List.copyOf(
            bundledRows()
                .map(TableFuzzTest::definition)
                .collect(Collectors.groupingBy(Definition::kind, TreeMap::new, Collectors.toList()))
                .values());
    Fuzz.run(
        "rows of content",
        3,
        rng -> {
          Definition definition = rng.pick(rng.pick(byKind));
          return new Mod(definition, definition.damage.next(rng));
        },
        TableFuzzTest::fight);
  }

  private static Stream<String> bundledRows() {
    return BundledFolder.texts("stackmates").entrySet().stream()
        .filter(file -> file.getKey().equals("gear.world") || file.getKey().startsWith("packs/"))
        .flatMap(file -> file.getValue().replace("\\\n", "").lines())
        .filter(line -> line.startsWith("define "));
  }

  private static Definition definition(String row) {
    String[] words = row.split(" +");
    String own = String.join(" ", words).replace("define balance", "change balance");
    return new Definition(words[1], words[2], new TextDamage(own, PHRASES));
  }

  private static void fight(Mod mod, Rng rng) {
    String name = mod.of.name;
    Setup setup = Setup.EMPTY.with("teams", "you,hard");
    String arena = Samples.ARENA_TEXT;
    switch (mod.of.kind) {
      case "set" -> setup = setup.with("weapons", name);
      case "perk" -> setup = setup.with("perks", name);
      case "rival", "bot" -> setup = setup.with("teams", "you," + name);
      case "wave" -> setup = setup.with("mode", "hold-out");
      case "theme" -> arena = arena.replace("theme harbour", "theme " + name);
      case "fixture" ->
          arena =
              arena.replace(
                  "marker drop at", "marker fixture " + name + " at 0 0 -2; marker drop at");
      case "gun" -> arena += "define class gunner like rivet gun " + name + " recipe none\n";
      default -> {}
    }
    // A later row may use the damaged one, which therefore comes first.
    Stackmates game =
        Stackmates.start(setup, WorldText.parse("w", arena.replace("weapons dock", mod.row)));
    Scenario scene = Scenario.of(game);
    UnitView fighter = bring(scene, mod.of.kind, name);
    scene.addUnit(1, "rivet", 1, -2);
    scene.hold(fighter, Command.move(20, 0).pressing(Controls.FIRE | Controls.JUMP), FIGHT_TICKS);
    game.restore(game.snapshot());
    if (rng.chance(0.1)) {
      RandomPlay.draw(game);
    }
  }

  private static UnitView bring(Scenario scene, String kind, String name) {
    Match match = scene.game().match();
    UnitView fighter =
        scene.addUnit(
            0, kind.equals("class") ? name : kind.equals("gun") ? "gunner" : "rivet", -2, -2);
    Unit unit = (Unit) match.find(fighter.id());
    switch (kind) {
      case "weapon" -> scene.arm(fighter, name);
      case "vehicle" ->
          match
              .referee()
              .board(
                  unit,
                  match
                      .referee()
                      .addVehicle(
                          unit.team,
                          Ids.named(kind, name, match.content.vehicles),
                          false,
                          new Place(-2, 0, -2, 90, 0)));
      case "stack" ->
          match
              .referee()
              .addStack(
                  unit.team,
                  Ids.named(kind, name, match.content.stacks),
                  new Place(-2, 0, 0, 90, 0));
      case "ingredient" -> {
        Ingredient ingredient = Ids.named(kind, name, match.content.ingredients);
        scene.arm(fighter, "stapler");
        unit.mix = new Mix(ingredient, ingredient);
        unit.weaponMix = unit.mix;
      }
      default -> {}
    }
    return fighter;
  }
}
