/** Commands that draw and play a Freescape world in classic style. */
package flatshade.cli.freescape;
