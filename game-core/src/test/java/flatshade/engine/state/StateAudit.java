package flatshade.engine.state;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import flatshade.engine.play.StateHash;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds state that a game does not list. It walks every object that a game can reach, changes each
 * field by reflection, and sees whether the hash notices. A field must be noticed in at least one
 * of the moments that it is shown, unless it is marked {@link Cache} or {@link Fixed}.
 */
public final class StateAudit {
  private final Set<String> seen = new TreeSet<>();
  private final Set<String> noticed = new TreeSet<>();
  private final Set<Class<?>> classes = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Something of each class that has been met, to put where there is nothing. */
  private final Map<Class<?>, Object> specimens = new LinkedHashMap<>();

  private final Map<Class<?>, List<Field>> fieldsByClass = new LinkedHashMap<>();

  /** A change to a field, and how to take it back. */
  private record Poke(Runnable change, Runnable undo) {}

  /** Tries the fields of a game as it is now, and leaves it as it was. */
  public void examine(Stateful game) {
    String hash = hash(game);
    specimens.clear();
    List<Runnable> trials = new ArrayList<>();
    Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(List.of(game));
    while (!waiting.isEmpty()) {
      Object owner = waiting.pop();
      specimens.put(owner.getClass(), owner);
      if (!visited.add(owner) || isConstant(owner.getClass())) {
        continue;
      }
      classes.add(owner.getClass());
      members(owner).stream().filter(member -> member != null).forEach(waiting::add);
      for (Field field : fieldsByClass.computeIfAbsent(owner.getClass(), StateAudit::fields)) {
        Object value = get(field, owner);
        if (value != null) {
          waiting.add(value);
        }
        if (canChange(field, value)) {
          trials.add(() -> tryField(game, hash, owner, field));
        }
      }
    }
    trials.forEach(Runnable::run);
  }

  /** The fields that never changed the hash, as {@code Class.field}. */
  public Set<String> unlisted() {
    Set<String> unlisted = new TreeSet<>(seen);
    unlisted.removeAll(noticed);
    return unlisted;
  }

  /** The classes that were met, so that a test can insist that none was missed. */
  public Set<Class<?>> classes() {
    return classes;
  }

  /** The classes of a package that have a {@code sync} and were never met, nor any subclass. */
  public List<String> missedIn(String packageName) {
    return new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(packageName).stream()
            .filter(type -> type.getMethods().stream().anyMatch(m -> m.getName().equals("sync")))
            .map(JavaClass::reflect)
            .filter(type -> !Ledger.class.isAssignableFrom(type) && !isConstant(type))
            .filter(type -> classes.stream().noneMatch(type::isAssignableFrom))
            .map(Class::getSimpleName)
            .sorted()
            .toList();
  }

  private void tryField(Stateful game, String hash, Object owner, Field field) {
    String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
    seen.add(name);
    for (Poke poke : noticed.contains(name) ? List.<Poke>of() : pokes(owner, field)) {
      poke.change().run();
      boolean differs;
      try {
        differs = !hash(game).equals(hash);
      } catch (RuntimeException readByTheList) {
        differs = true;
      }
      poke.undo().run();
      if (differs) {
        noticed.add(name);
        return;
      }
    }
  }

  private List<Poke> pokes(Object owner, Field field) {
    Object value = get(field, owner);
    List<Poke> pokes = new ArrayList<>();
    if (!Modifier.isFinal(field.getModifiers())) {
      Object other = value == null ? specimen(field.getType()) : another(value);
      pokes.add(new Poke(() -> set(field, owner, other), () -> set(field, owner, value)));
    } else if (value instanceof List<?> members
        && members.isEmpty()
        && field.getGenericType() instanceof ParameterizedType list) {
      pokes.add(filling(members, specimen(list.getActualTypeArguments()[0])));
    } else if (value != null && value.getClass().isArray()) {
      pokeArray(value, pokes);
    } else if (value instanceof Collection<?> members && !members.isEmpty()) {
      pokes.add(emptying(members));
    } else if (value instanceof Map<?, ?> entries && !entries.isEmpty()) {
      pokes.add(emptying(entries));
    }
    return pokes;
  }

  private void pokeArray(Object array, List<Poke> pokes) {
    for (int i = 0; i < Math.min(Array.getLength(array), 8); i++) {
      int index = i;
      Object old = Array.get(array, index);
      if (old != null && old.getClass().isArray()) {
        pokeArray(old, pokes);
      } else {
        Object other = old == null ? specimen(array.getClass().getComponentType()) : another(old);
        pokes.add(
            new Poke(() -> Array.set(array, index, other), () -> Array.set(array, index, old)));
      }
    }
  }

  private Object specimen(Type type) {
    if (!(type instanceof Class<?> wanted)) {
      return null;
    }
    return wanted.isEnum()
        ? wanted.getEnumConstants()[0]
        : specimens.values().stream().filter(wanted::isInstance).findFirst().orElse(null);
  }

  @SuppressWarnings("unchecked") // The member is of the list's declared type.
  private static Poke filling(List<?> empty, Object member) {
    return new Poke(() -> ((List<Object>) empty).add(member), empty::clear);
  }

  private static <T> Poke emptying(Collection<T> members) {
    List<T> old = new ArrayList<>(members);
    return new Poke(members::clear, () -> members.addAll(old));
  }

  private static <K, V> Poke emptying(Map<K, V> entries) {
    Map<K, V> old = new LinkedHashMap<>(entries);
    return new Poke(entries::clear, () -> entries.putAll(old));
  }

  /** A value that is not this one; for an object, none. */
  private static Object another(Object value) {
    if (value instanceof Boolean flag) {
      return !flag;
    } else if (value instanceof Integer number) {
      return number ^ 1;
    } else if (value instanceof Long number) {
      return number ^ 1;
    } else if (value instanceof Float number) {
      return number == 0.25f ? 0.5f : 0.25f;
    } else if (value instanceof Byte number) {
      return (byte) (number ^ 1);
    } else if (value instanceof Double number) {
      return number == 0.25 ? 0.5 : 0.25;
    } else if (value instanceof Enum<?> constant) {
      Object[] all = constant.getDeclaringClass().getEnumConstants();
      return all[(constant.ordinal() + 1) % all.length];
    }
    return null;
  }

  /** A final field that holds one of our objects cannot change; that object's own fields can. */
  private static boolean canChange(Field field, Object value) {
    boolean container =
        value instanceof Collection<?>
            || value instanceof Map<?, ?>
            || value instanceof StringBuilder
            || field.getType().isArray();
    boolean frozen = value != null && value.getClass().getName().contains("ImmutableCollections");
    return !Modifier.isFinal(field.getModifiers()) || (container && !frozen);
  }

  private static boolean isConstant(Class<?> type) {
    return type.isEnum() || type.isRecord() || type.isAnnotationPresent(Fixed.class);
  }

  private static List<Object> members(Object owner) {
    if (owner instanceof Collection<?> members) {
      return new ArrayList<>(members);
    } else if (owner instanceof Map<?, ?> entries) {
      return new ArrayList<>(entries.values());
    }
    return owner instanceof Object[] members ? Arrays.asList(members) : List.of();
  }

  private static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (; type != null && type.getName().startsWith("flatshade"); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean fixed =
            field.isAnnotationPresent(Fixed.class) && Modifier.isFinal(field.getModifiers());
        if (!Modifier.isStatic(field.getModifiers())
            && !field.isAnnotationPresent(Cache.class)
            && !fixed) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static String hash(Stateful game) {
    StateHash hash = new StateHash();
    game.sync(hash);
    return hash.toString();
  }

  private static Object get(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  private static void set(Field field, Object owner, Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
