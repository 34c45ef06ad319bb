package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestWrite(t *testing.T) {
	dir := t.TempDir()
	if err := write(dir, "1.2.3"); err != nil {
		t.Fatal(err)
	}
	for name, phrases := range map[string][]string{
		"man/backrank.6.gz":         {"Backrank 1.2.3", ".SH ENVIRONMENT", "backrank-show(6)"},
		"man/backrank-show.6.gz":    {`"BACKRANK-SHOW"`, "--fen"},
		"completions/backrank.bash": {"__start_backrank"},
		"completions/_backrank":     {"#compdef backrank"},
		"completions/backrank.fish": {"complete -c backrank"},
		"completions/backrank.ps1":  {"Register-ArgumentCompleter"},
	} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if packed, err := gzip.NewReader(bytes.NewReader(text)); err == nil {
			text, _ = io.ReadAll(packed)
		}
		for _, phrase := range phrases {
			if !bytes.Contains(text, []byte(phrase)) {
				t.Errorf("%s lacks %q", name, phrase)
			}
		}
	}
}
