package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/test/testkit"
)

var (
	commandBlock = regexp.MustCompile("(?ms)^```(?:sh|console)\n(.*?)^```")
	shellWord    = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
	localLink    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// readersOwn matches an argument that stands for something of the reader's: a placeholder, or a
	// file or program that the manual does not make.
	readersOwn = regexp.MustCompile(`^(FILE|DIR|PATH|NAME|SHELL)|^uci:|\.(pgn|json|lesson|homework)$`)
)

const sampleGame = "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"

// manual returns each page's text by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	top, _ := filepath.Glob(filepath.Join(testkit.ModuleRoot(t), "*.md"))
	docs, _ := filepath.Glob(filepath.Join(testkit.ModuleRoot(t), "docs", "*.md"))
	pages := map[string]string{}
	for _, path := range append(top, docs...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return pages
}

// An example is a command in the manual, and the lines that are shown as its output.
type example struct {
	args, output []string
	savedAs      string
}

func examplesIn(page string) []example {
	var examples []example
	for _, block := range commandBlock.FindAllStringSubmatch(page, -1) {
		showsOutput := false
		for line := range strings.Lines(block[1]) {
			command, prompted := strings.CutPrefix(line, "$ ")
			switch words := shellWord.FindAllString(command, -1); {
			case len(words) > 0 && words[0] == "backrank" && (prompted || !showsOutput):
				examples, showsOutput = append(examples, exampleOf(words[1:])), prompted
			case prompted:
				showsOutput = false
			case showsOutput && strings.TrimSpace(line) != "...":
				last := &examples[len(examples)-1]
				last.output = append(last.output, strings.TrimSpace(line))
			}
		}
	}
	return examples
}

func exampleOf(words []string) (e example) {
	for i, word := range words {
		if word == ">" {
			e.savedAs = words[i+1]
		}
		if word == ">" || word == "|" || word == "#" {
			break
		}
		e.args = append(e.args, strings.Trim(word, `"'`))
	}
	return e
}

func TestTheManualsCommandsRun(t *testing.T) {
	count := 0
	for path, page := range manual(t) {
		examples := examplesIn(page)
		count += len(examples)
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("BACKRANK_HOME", t.TempDir())
			for name, games := range map[string]int{"game.pgn": 1, "games.pgn": 2} {
				if err := os.WriteFile(name, []byte(strings.Repeat(sampleGame, games)), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			runWith("e4\n", "play", "--plain", "--number", "0") // so that there is a game to resume
			for _, e := range examples {
				e.check(t)
			}
		})
	}
	if count < 20 {
		t.Errorf("only %d commands were found in the manual", count)
	}
}

func (e example) check(t *testing.T) {
	isMissing := func(arg string) bool {
		_, err := os.Stat(arg)
		return err != nil && readersOwn.MatchString(arg)
	}
	if slices.ContainsFunc(e.args, isMissing) {
		if cmd, rest, err := Root(io.Discard).Find(e.args); err != nil || cmd.ParseFlags(rest) != nil || cmd.ValidateArgs(cmd.Flags().Args()) != nil {
			t.Errorf("%q is not understood", e.args)
		}
		return
	}
	r := runWith("", append(e.args, "--plain")...)
	if r.status != exitDone && (len(e.output) == 0 || r.status != exitRefused) {
		t.Errorf("%q: status %d: %s", e.args, r.status, r.stderr)
	}
	rest := r.stdout + r.stderr
	for _, line := range e.output {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("%q does not print %q in its turn:\n%s%s", e.args, line, r.stdout, r.stderr)
		}
	}
	if e.savedAs != "" {
		if err := os.WriteFile(filepath.Base(e.savedAs), []byte(r.stdout), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range localLink.FindAllStringSubmatch(page, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			hasAnchor := slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), func(h []string) bool {
				return regexp.MustCompile(`[^\w-]`).ReplaceAllString(strings.ReplaceAll(strings.ToLower(h[1]), " ", "-"), "") == link[2]
			})
			if _, err := os.Stat(target); err != nil || link[2] != "" && !hasAnchor {
				t.Errorf("%s: %s leads nowhere", filepath.Base(path), link[0])
			}
		}
	}
}

func TestEveryCommandIsInTheManual(t *testing.T) {
	page := manual(t)[filepath.Join(testkit.ModuleRoot(t), "docs", "commands.md")]
	for _, cmd := range Root(io.Discard).Commands() {
		if !strings.Contains(page, "`"+cmd.Name()) {
			t.Errorf("%s is missing", cmd.Name())
		}
	}
}
