package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// ModuleRoot returns the folder that holds go.mod.
func ModuleRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	tb.Fatalf("no go.mod above the test's folder: %v", err)
	return ""
}

// Corpus returns the path of a file in the public test corpus, and skips the test when it is absent.
// The corpus has licences of its own, so it lives outside the project: in $BACKRANK_CORPUS, or in
// shared/data beside the checkout.
func Corpus(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("BACKRANK_CORPUS")
	if dir == "" {
		dir = filepath.Join(ModuleRoot(tb), "..", "shared", "data")
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the test corpus has no %s", name)
	}
	return path
}

// CorpusLines returns the lines of a corpus file.
func CorpusLines(tb testing.TB, name string) []string {
	tb.Helper()
	data, err := os.ReadFile(Corpus(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r\n", "\n")), "\n")
}
