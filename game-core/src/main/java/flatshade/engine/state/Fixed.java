package flatshade.engine.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A class, or what a final field holds, that follows from the world and the setup and never changes
 * in play. A snapshot leaves it out, since the game that is restored has the same.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Fixed {}
