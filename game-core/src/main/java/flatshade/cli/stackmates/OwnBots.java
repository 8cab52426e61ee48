package flatshade.cli.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.Bot;
import flatshade.stackmates.Lookout;
import flatshade.stackmates.match.UnitView;
import java.io.File;
import java.lang.reflect.Constructor;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Finds the classes that {@code --bot} names. */
final class OwnBots {
  private OwnBots() {}

  static Map<String, Supplier<Bot>> load(Map<String, String> classesByName, List<String> path) {
    ClassLoader loader =
        new URLClassLoader(
            path.stream().map(OwnBots::address).toArray(URL[]::new), Bot.class.getClassLoader());
    Map<String, Supplier<Bot>> bots = new LinkedHashMap<>();
    classesByName.forEach(
        (name, className) -> {
          Constructor<? extends Bot> maker = find(className, loader);
          bots.put(name, () -> make(maker, name));
        });
    return bots;
  }

  private static URL address(String place) {
    File file = new File(place);
    if (!file.exists()) {
      throw new BadInput("--bot-path: there is no " + place + ".");
    }
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Constructor<? extends Bot> find(String className, ClassLoader loader) {
    try {
      return loader.loadClass(className).asSubclass(Bot.class).getConstructor();
    } catch (ClassNotFoundException absent) {
      throw new BadInput(
          "There is no class " + className + ". Give its folder or jar with --bot-path.");
    } catch (ClassCastException | NoSuchMethodException unfit) {
      throw new BadInput(
          className
              + " must implement "
              + Bot.class.getName()
              + ", with a public constructor that takes nothing.");
    } catch (LinkageError broken) {
      throw new BadInput(className + " could not be loaded: " + broken);
    }
  }

  private static Bot make(Constructor<? extends Bot> maker, String name) {
    try {
      return new Blamed(maker.newInstance(), name);
    } catch (ReflectiveOperationException failure) {
      throw blame(name, failure.getCause() == null ? failure : failure.getCause());
    }
  }

  /** Says where in its author's code a bot went wrong. */
  private static BadInput blame(String name, Throwable fault) {
    String where =
        Arrays.stream(fault.getStackTrace())
            .filter(frame -> !frame.getClassName().matches("(flatshade|java|jdk)\\..*"))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return new BadInput("The bot " + name + " failed" + where + ": " + fault);
  }

  private record Blamed(Bot bot, String name) implements Bot {
    @Override
    public void think(Lookout lookout) {
      try {
        bot.think(lookout);
      } catch (RuntimeException fault) {
        throw blame(name, fault);
      }
    }

    @Override
    public Command command(UnitView unit, Lookout lookout) {
      try {
        return bot.command(unit, lookout);
      } catch (RuntimeException fault) {
        throw blame(name, fault);
      }
    }

    @Override
    public void sync(Ledger ledger) {
      bot.sync(ledger);
    }
  }
}
