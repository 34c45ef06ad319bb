// Package cli is the command line, one file a command: flags in and text or JSON out belong here, and the
// work between them in the layers beneath.
package cli
