/** What the page gives both games: loading, input, embedding, storage and menus. */
package flatshade.e2e.shell;
