package flatshade.engine.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field that is not state: it is worked out from state, or is scratch space, or only reports what
 * has happened. Whatever it holds between two ticks, the second plays the same.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Cache {}
