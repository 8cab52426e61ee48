/** Commands for Stackmates' recipes, and for matches between bots. */
package flatshade.cli.stackmates;
