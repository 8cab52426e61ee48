package flatshade.stackmates.state;

import static java.util.Objects.requireNonNull;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Named;
import flatshade.stackmates.content.Weapon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A ledger that can also list references. An entity is written as its id, and the first time that
 * it is named, its fields are queued for {@link #finish}. So one that has gone, such as the shooter
 * of a rocket still in the air, is kept for just as long as something names it.
 *
 * <p>A restore keeps the object that an id already has, so views can go on holding it.
 */
public final class MatchLedger implements Ledger {
  private static final List<Class<? extends Entity>> KINDS =
      List.of(
          Unit.class,
          Vehicle.class,
          Structure.class,
          Crate.class,
          Token.class,
          Pickup.class,
          Stack.class,
          Fixture.class,
          Shot.class);

  final MatchState match;
  private final Ledger ledger;
  private final List<Entity> before;
  private final List<Entity> named = new ArrayList<>();
  private final Map<Integer, Entity> byId = new LinkedHashMap<>();

  public MatchLedger(Ledger ledger, MatchState match) {
    this.ledger = ledger;
    this.match = match;
    before = match.entities();
  }

  @Override
  public int entry(String name, int value, int least, int most) {
    return ledger.entry(name, value, least, most);
  }

  @Override
  public double exact(String name, double value) {
    return ledger.exact(name, value);
  }

  @SuppressWarnings("unchecked") // The field that is restored is the one that was written.
  public <T extends Entity> @Nullable T entity(String name, @Nullable T entity) {
    int id = count(name, entity == null ? 0 : entity.id);
    if (id == 0) {
      return null;
    }
    Entity known = byId.get(id);
    return (T) (known != null ? known : introduce(id, entity));
  }

  public <T extends Entity> T required(String name, @Nullable T entity) {
    T found = entity(name, entity);
    if (found == null) {
      throw new BadInput("This snapshot is damaged: " + name + " is missing.");
    }
    return found;
  }

  public <T extends Entity> void entities(String name, List<T> entities) {
    int size = entry(name, entities.size(), 0, LONGEST);
    for (int i = 0; i < size; i++) {
      if (i < entities.size()) {
        entities.set(i, required(name, entities.get(i)));
      } else {
        entities.add(this.<T>required(name, null));
      }
    }
    while (entities.size() > size) {
      entities.remove(entities.size() - 1);
    }
  }

  public Team team(String name, Team team) {
    return choice(name, team, match.teams);
  }

  @Nullable Team optionalTeam(String name, @Nullable Team team) {
    return optional(name, team, match.teams);
  }

  public @Nullable Site site(String name, @Nullable Site site) {
    return optional(name, site, match.sitesEver);
  }

  public void sites(String name, List<Site> sites) {
    resize(name, sites, () -> match.sitesEver.get(0));
    for (int i = 0; i < sites.size(); i++) {
      sites.set(i, choice(name, sites.get(i), match.sitesEver));
    }
  }

  /** A row of a table that packs add to, in which its place differs from page to page. */
  <T extends Named> T named(String name, @Nullable T row, List<T> table) {
    int code = number(name, row == null ? 0 : row.id().hashCode());
    if (row != null && row.id().hashCode() == code) {
      return row;
    }
    for (T each : table) {
      if (each.id().hashCode() == code) {
        return each;
      }
    }
    throw new BadInput("This snapshot is damaged: its " + name + " is unknown.");
  }

  @Nullable Weapon weapon(@Nullable Weapon weapon) {
    return flag("has-weapon", weapon != null)
        ? named("weapon", weapon, match.content.weapons)
        : null;
  }

  Gun gun(Gun gun) {
    boolean isSuper = flag("gun-is-super", gun.isSuper());
    Gun found = named("gun", gun, match.content.guns);
    return found.isSuper() == isSuper ? found : match.content.gun(found.id(), isSuper);
  }

  Mix mix(Mix mix) {
    Ingredient bottom = optional("bottom", mix.bottom(), match.content.ingredients);
    Ingredient top = optional("top", mix.top(), match.content.ingredients);
    return bottom == null && top == null ? Mix.PLAIN : new Mix(bottom, top);
  }

  public void goals(List<Goal> goals) {
    list("goals", goals, Goal.DEFEAT_ALL, goal -> goal.synced(this));
  }

  public Command command(Command command) {
    return new Command(
        number("move-x", command.moveX()),
        number("move-z", command.moveZ()),
        number("aim-x", command.aimX()),
        number("aim-y", command.aimY()),
        number("buttons", command.buttons()),
        number("argument", command.argument()));
  }

  String text(String name, String text) {
    char[] letters = Arrays.copyOf(text.toCharArray(), entry(name, text.length(), 0, LONGEST));
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (char) entry(name, letters[i], 0, Character.MAX_VALUE);
    }
    return new String(letters);
  }

  /** A message whose arguments are numbers and text. */
  Message message(String name, Message message) {
    List<Object> arguments = new ArrayList<>(message.arguments());
    list(
        name,
        arguments,
        "",
        each ->
            flag(name, each instanceof Integer)
                ? (Object) number(name, each instanceof Integer whole ? whole : 0)
                : text(name, each.toString()));
    return new Message(text(name, message.id()), arguments);
  }

  /** Lists the fields of every entity that has been named. Call it last. */
  public void finish() {
    for (int i = 0; i < named.size(); i++) {
      named.get(i).sync(this);
    }
    for (Entity entity : before) {
      entity.gone |= byId.get(entity.id) != entity;
    }
  }

  private Entity introduce(int id, @Nullable Entity current) {
    int kind =
        entry("kind", current == null ? 0 : KINDS.indexOf(current.getClass()), 0, KINDS.size() - 1);
    Entity entity = current;
    for (int i = 0; !is(entity, id, kind); i++) {
      entity = i < before.size() ? before.get(i) : blank(id, kind);
    }
    named.add(requireNonNull(entity));
    byId.put(id, entity);
    return entity;
  }

  private static boolean is(@Nullable Entity entity, int id, int kind) {
    return entity != null && entity.id == id && entity.getClass() == KINDS.get(kind);
  }

  /** An entity of one of the kinds, whose every field is about to be replaced. */
  private Entity blank(int id, int kind) {
    Team team = match.teams.get(0);
    Content content = match.content;
    Entity entity =
        switch (kind) {
          case 0 -> new Unit(team, content.trooper, false);
          case 1 -> new Vehicle(team, content.vehicles.get(0), false);
          case 2 -> new Structure(team, "", 1, 1, 1);
          case 3 -> new Crate(false);
          case 4 -> new Token(Token.Kind.BOMB, null);
          case 5 -> new Pickup(Pickup.Kind.HEALTH, null, false);
          case 6 -> new Stack(team, content.stacks.get(0));
          case 7 -> new Fixture(content.fixtures.get(0), 0);
          default -> new Shot(content.guns.get(0), new Unit(team, content.trooper, false));
        };
    entity.id = id;
    return entity;
  }
}
