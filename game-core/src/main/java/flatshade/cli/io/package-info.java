/** What commands share: their arguments, files and output. */
package flatshade.cli.io;
