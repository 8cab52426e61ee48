package example;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Tournament;

/** Plays the example bot against a built-in one. */
public class Contest {
  public static void main(String[] arguments) {
    Setup setup = Setup.EMPTY.with("teams", "stacker,beginner").with("seconds", 120);
    Tournament.Result result = new Tournament(setup).enter("stacker", Stacker::new).play(2);
    System.out.println("stacker won " + result.wins().get(0) + " of " + result.games());
  }
}
