package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/backrank/backrank/internal/cli"
	"github.com/backrank/backrank/internal/store"
)

// reference ends the main page. It is Markdown, as cobra takes all help to be.
const reference = `

# FILES
Saved games (games/\*.pgn) and progress (progress.json) are in ~/.local/share/backrank, and settings
(config.toml) in ~/.config/backrank, unless the XDG variables say otherwise.
On macOS all are in ~/Library/Application Support/backrank.

# ENVIRONMENT
**BACKRANK_HOME**
: A folder to hold all of those files.

**NO_COLOR**
: Draw without colour.

**LC_ALL**, **LC_CTYPE**, **LANG**
: A locale that is not UTF-8 gets ASCII only.

# EXIT STATUS
0 when done, 1 when a value or file was refused, and 2 for an unknown command or flag.`

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: manual DIR [VERSION]")
		os.Exit(2)
	}
	if err := write(os.Args[1], strings.Join(os.Args[2:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, "manual:", err)
		os.Exit(1)
	}
}

func write(dir, version string) error {
	root := cli.Root(io.Discard)
	root.DisableAutoGenTag = true
	root.Long += reference
	header := doc.GenManHeader{Section: "6", Manual: "Games", Source: strings.TrimSpace("Backrank " + version)}
	return errors.Join(writePages(filepath.Join(dir, "man"), root, header), writeCompletions(filepath.Join(dir, "completions")))
}

// writePages writes a compressed page for a command and for each one under it.
func writePages(dir string, cmd *cobra.Command, header doc.GenManHeader) error {
	var page bytes.Buffer
	packer := gzip.NewWriter(&page)
	if err := errors.Join(doc.GenMan(cmd, new(header), packer), packer.Close()); err != nil {
		return err
	}
	name := strings.ReplaceAll(cmd.CommandPath(), " ", "-") + "." + header.Section + ".gz"
	err := store.WriteFile(filepath.Join(dir, name), page.Bytes())
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			err = errors.Join(err, writePages(dir, sub, header))
		}
	}
	return err
}

func writeCompletions(dir string) error {
	for shell, name := range map[string]string{"bash": "backrank.bash", "zsh": "_backrank", "fish": "backrank.fish", "powershell": "backrank.ps1"} {
		var script bytes.Buffer
		if cli.Run([]string{"completion", shell}, nil, &script, os.Stderr) != 0 {
			return fmt.Errorf("no completion for %s", shell)
		}
		if err := store.WriteFile(filepath.Join(dir, name), script.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
