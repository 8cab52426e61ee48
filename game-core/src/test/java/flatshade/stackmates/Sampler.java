package flatshade.stackmates;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Games that between them have every kind of arena, and every mode, mission, class, weapon and
 * vehicle.
 */
public final class Sampler {
  /** The sounds between which the script of {@link #scripted} is waiting. */
  static final int PAUSED = 1;

  static final int RESUMED = 2;

  private static final String BRAWL = "brawl";
  private static final int BUTTONS = 12;
  private static final int SAMPLED_ARENAS = 8;

  /** Between them they have timers, ferries, lifts, belts, and shared and second pads. */
  private static final List<String> ALWAYS_SAMPLED =
      List.of("harbour", "ferry", "terraces", "smelter", "gantries");

  /** A game that can be started any number of times. */
  public record Sample(Setup setup, World world) {
    public Stackmates start() {
      Stackmates game = Stackmates.start(setup, world, Map.of("tourist", Tourist::new));
      if (world.name().equals(BRAWL)) {
        plantStack(game.match());
      }
      return game;
    }

    @Override
    public String toString() {
      return world.name() + " " + setup.text("mode", "");
    }
  }

  private Sampler() {}

  /**
   * Every mode, in the arenas with mechanics of their own and a few others. A person leads the
   * first team.
   */
  public static List<Sample> matches(Rng rng) {
    List<Sample> samples = new ArrayList<>();
    List<Library.Entry> others = new ArrayList<>(Library.arenas());
    List<Library.Entry> arenas =
        new ArrayList<>(
            others.stream().filter(each -> ALWAYS_SAMPLED.contains(each.id())).toList());
    others.removeAll(arenas);
    while (arenas.size() < SAMPLED_ARENAS) {
      arenas.add(others.remove(rng.below(others.size())));
    }
    List<String> modes = Modes.ids();
    int shift = rng.below(modes.size());
    for (int i = 0; i < Math.max(arenas.size(), modes.size()); i++) {
      Library.Entry arena = arenas.get(i % arenas.size());
      samples.add(
          bundled(
              Setup.EMPTY
                  .with("seed", rng.nextInt())
                  .with("arena", arena.id())
                  .with("mode", modes.get((i + shift) % modes.size()))
                  .with("teams", arena.teams() == 4 ? "you,hard,normal,easy" : "you,hard")
                  .with("weapons", rng.pick(Ids.all(Content.BUNDLED.sets)))
                  .with("seconds", 30)
                  .with("start-size", 3)));
    }
    return samples;
  }

  /** Every third mission from a drawn one on, and two that between them have every kind of row. */
  public static List<Sample> missions(Rng rng) {
    List<Sample> samples = new ArrayList<>(List.of(giant(rng), puzzle(rng)));
    List<Library.Entry> missions = Library.missions();
    for (int i = rng.below(3); i < missions.size(); i += 3) {
      samples.add(
          bundled(Setup.EMPTY.with("mission", missions.get(i).id()).with("seed", rng.nextInt())));
    }
    return samples;
  }

  /** A race under a giant, which always has a blow on the way. */
  private static Sample giant(Rng rng) {
    String text =
        """
        flatshade 1; rules stackmates; arena harbour; rival; ally
        goal race haul yard 9 "Haul"
        giant crane at yard sheds 20 armour 50
        weakness crane stack for 2
        stack turret team 1 at yard every 6
        strike aimed by crane range 40 count 2 warning 3 crates 1 with spring every 1
        strike pounce by crane after 1 every 5
        strike gulp by crane size 6 after 4 every 5
        area harbour { marker spot yard 3 at -5 0 -2 }
        """;
    return new Sample(
        Setup.EMPTY.with("seed", rng.nextInt()).with("teams", "hard"),
        WorldText.parse("giant", text));
  }

  private static Sample puzzle(Rng rng) {
    String text =
        """
        flatshade 1; rules stackmates; arena harbour; player units 1 puzzle on
        goal press plate "Press"
        solution stack plate; solution rivet
        area harbour { marker spot plate at -8 0 -14; marker spot plate at 0 0 0 }
        """;
    return new Sample(
        Setup.EMPTY.with("seed", rng.nextInt()).with("teams", "hard"),
        WorldText.parse("puzzle", text));
  }

  /** Two sides in one heap, with every class, weapon and vehicle among them, and a stack. */
  public static Sample brawl(Rng rng) {
    List<String> classes = Ids.all(Content.BUNDLED.classes);
    List<String> weapons = Ids.all(Content.BUNDLED.weapons);
    StringBuilder text = new StringBuilder("flatshade 1; rules stackmates; arena harbour\n");
    text.append("goal survive 30 \"Brawl\"; rival; crates 3 at heap every 5\n");
    int shift = rng.below(weapons.size());
    for (int i = 0; i < Math.max(classes.size(), weapons.size()); i++) {
      text.append(
          "%s 1 %s at heap with %s\n"
              .formatted(
                  i % 2 == 0 ? "crew" : "guard",
                  classes.get(i % classes.size()),
                  weapons.get((i + shift) % weapons.size())));
    }
    for (String vehicle : Ids.all(Content.BUNDLED.vehicles)) {
      String side = rng.chance(0.5) ? "crew" : "guard";
      text.append("%s 1 %s at heap in %s\n".formatted(side, classes.get(0), vehicle));
    }
    text.append("area heap { marker spot heap 5 at 0 1 0 }");
    return new Sample(
        Setup.EMPTY.with("seed", rng.nextInt()), WorldText.parse(BRAWL, text.toString()));
  }

  /**
   * An arena whose scripts wait, loop and move solids, on a timer and for whoever walks by. One
   * team has a {@link Bot}.
   */
  public static Sample scripted(Rng rng) {
    String text =
        """
        flatshade 1; rules stackmates
        area yard {
          box at -20 -1 -20 size 60 1 40 colour grey {
            on touch: loop 3; increase 1; wait 35; again; energy 1
          }
          box gate at 9 0 -6 size 1 3 8 colour red { on shot: wait 25; increase 2 }
          marker base 1 at -5 0 -10; marker pad 1 at -5 0 0; marker drop 1 at 3 0 -10
          marker base 2 at 25 0 -10; marker pad 2 at 25 0 0; marker drop 2 at 16 0 -10
          marker base 3 at 10 0 14; marker pad 3 at 10 0 8; marker drop 3 at 16 0 14
          on timer: sound %d; wait 75; toggle gate; wait 50; sound %d
        }
        """;
    return new Sample(
        Setup.EMPTY.with("seed", rng.nextInt()).with("teams", "you,hard,tourist"),
        WorldText.parse("scripted", text.formatted(PAUSED, RESUMED)));
  }

  /** Islands that bots cross by leaps, springs and switches, with more ground than one search. */
  public static Sample obstacleCourse(Rng rng) {
    String text =
        """
        flatshade 1; rules stackmates
        piece half team {
          box at -50 -1 -24 size 40 1 48 colour grey
          box at -8 -1 -8 size 8 1 16 colour grey
          box at -18 0 -24 size 1 6 22 colour red; box at -18 0 2 size 1 6 22 colour red
          box gate at -18 0 -2 size 1 6 4 colour red
          box at -22 0 4 size 1 0.125 1 colour green { on touch: hide gate; wait 250; show gate }
          box at -5 0 0 size 1 0.125 1 colour green { on touch: energy 5 }
          marker base $team at -30 0 0; marker pad $team at -26 0 -5; marker drop $team at -26 0 5
        }
        area course {
          place half with team=1; place half turn 180 with team=2
          box at -3 0 -3 size 6 3 6 colour grey; marker post at 0 3 0
        }
        """;
    return new Sample(
        Setup.EMPTY.with("seed", rng.nextInt()).with("teams", "you,hard").with("mode", "posts"),
        WorldText.parse("course", text));
  }

  /** For each tick, what a person does who runs about and tries every button. */
  public static List<List<Command>> commands(Rng rng, int ticks) {
    List<List<Command>> commands = new ArrayList<>();
    while (commands.size() < ticks) {
      Command command =
          Command.move(rng.below(255) - 127, rng.below(255) - 127)
              .pressing(rng.chance(0.6) ? 1 << rng.below(BUTTONS) : 0);
      commands.addAll(Collections.nCopies(1 + rng.below(30), List.of(command)));
    }
    return commands.subList(0, ticks);
  }

  /** Follows routes from pad to pad, and remembers which is next. */
  private static final class Tourist implements Bot {
    private int visits;

    @Override
    public Command command(UnitView unit, Lookout lookout) {
      PadView pad = lookout.pads().get(visits % lookout.pads().size());
      visits += unit.distanceTo(pad.x(), pad.z()) < 4 ? 1 : 0;
      return lookout.towards(unit, pad.x(), pad.z(), 3);
    }

    @Override
    public void sync(Ledger ledger) {
      visits = ledger.count("visits", visits);
    }
  }

  /** No row places a stack, and whether a bot builds one in time is a matter of balance. */
  private static void plantStack(Match match) {
    Unit beside = match.units.get(match.units.size() - 1);
    Stack stack = new Stack(match.teams.get(0), match.content.stacks.get(0));
    stack.id = ++match.lastId;
    stack.moveTo(beside.x + 2, beside.y, beside.z);
    stack.filed = true;
    match.stacks.add(stack);
    match.rebuildCaches();
  }

  private static Sample bundled(Setup setup) {
    return new Sample(setup, Library.worldFor(setup));
  }
}
