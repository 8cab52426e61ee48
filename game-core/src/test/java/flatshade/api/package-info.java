/** The library as its manual gives it. {@code ManualTest} lets these tests use nothing else. */
package flatshade.api;
